// What the page asks the engine unbidden: par, a word about a full draft row, and what panes show.

import { codeOf, isFull } from "../input/draft.js";
import { noteOf, state, subscribe, turn, update } from "../state.js";
import { runInBackground } from "./commands.js";

let inspection = new AbortController();
/** @type {Map<string, AbortController>} The turn in which each was last asked for. */
const asked = new Map();

export function followUp() {
  subscribe((before) => {
    if (state.isOpening || state.isAway) return;
    const { view, draft, pane, isWaiting } = state;
    if (view.actions.includes("par") && isFirstThisTurn("par")) fetchPar();
    if (view.actions.includes("thinking") && isFirstThisTurn("thinking")) fetchThinking();
    if (pane === "explore" && isFirstThisTurn("explore")) explore(0);
    if (isWaiting) inspection.abort();
    const hasChanged = codeOf(draft) !== codeOf(before.draft) || before.isOpening;
    const hasNewSettings = JSON.stringify(view.settings) !== JSON.stringify(before.view.settings);
    if ((hasChanged && state.thisTurn === before.thisTurn) || hasNewSettings) inspectDraft();
  });
}

/** @param {number} first Which of the codes left to list from. */
export async function explore(first) {
  const reply = await runInBackground(
    { kind: "explore", at: turn(), first },
    state.thisTurn.signal,
  );
  if (reply) update({ exploration: reply.exploration });
}

/** @param {string} what */
function isFirstThisTurn(what) {
  const isFirst = asked.get(what) !== state.thisTurn;
  asked.set(what, state.thisTurn);
  return isFirst;
}

async function fetchThinking() {
  const reply = await runInBackground({ kind: "thinking", at: turn() }, state.thisTurn.signal);
  if (reply) update({ thinking: reply.thinking });
}

async function fetchPar() {
  const reply = await runInBackground({ kind: "par", at: turn() }, state.thisTurn.signal);
  if (reply) update({ par: reply.par });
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
