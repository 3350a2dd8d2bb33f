// What the page asks the engine unbidden: how a game was played, and a word about a full draft row.

import { codeOf, isFull } from "../draft.js";
import { noteOf, state, subscribe, turn, update } from "../../state.js";
import { runInBackground } from "../../engine/commands.js";

let inspection = new AbortController();
/** @type {Map<string, AbortController>} The turn in which each was last asked for. */
const asked = new Map();

export function followUp() {
  subscribe((before) => {
    if (state.isOpening || state.isAway) return;
    const { view, draft, isWaiting } = state;
    if (view.actions.includes("judge") && isFirstThisTurn("judge")) fetchJudgement();
    if (isWaiting) inspection.abort();
    const hasChanged = codeOf(draft) !== codeOf(before.draft) || before.isOpening;
    const hasNewSettings = JSON.stringify(view.settings) !== JSON.stringify(before.view.settings);
    if ((hasChanged && state.thisTurn === before.thisTurn) || hasNewSettings) inspectDraft();
  });
}

/** @param {string} what */
export function isFirstThisTurn(what) {
  const isFirst = asked.get(what) !== state.thisTurn;
  asked.set(what, state.thisTurn);
  return isFirst;
}

async function fetchJudgement() {
  const reply = await runInBackground({ kind: "judge", at: turn() }, state.thisTurn.signal);
  if (reply) update({ judgement: reply.judgement });
}

/** What was said about the draft row goes when the row, or a setting, changes. */
async function inspectDraft() {
  inspection.abort();
  inspection = new AbortController();
  if (state.status.isAboutDraft) update({ status: noteOf(state.view) });
  const { view, draft, thisTurn, changedRow } = state;
  if (!view.actions.includes("inspect") || !isFull(draft) || changedRow !== undefined) return;
  const command = { kind: /** @type {const} */ ("inspect"), at: turn(), code: codeOf(draft) };
  const { message, highlight } = (await runInBackground(command, inspection.signal)) ?? {};
  if (message && !thisTurn.signal.aborted)
    update({ status: { message, highlight, isAboutDraft: true } });
}
