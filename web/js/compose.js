// Composing a row or an answer, and checking it.

import { emptyPad, typed } from "./answer-pad.js";
import { askToKeepStorage } from "./device.js";
import { loadPanels } from "./dialog.js";
import { codeOf, draftOf, edited, handedBack, isFull } from "./draft.js";
import { ask, send } from "./engine.js";
import { rememberDraft } from "./remembered.js";
import { say } from "./status.js";
import { cite, drawInput, show, table, turn } from "./table.js";

/**
 * @typedef {import("./draft.js").Edit
 *   | import("./answer-pad.js").CountEdit
 *   | {kind: "cross", colour?: number}
 *   | {kind: "mend", row: number}
 *   | {kind: "check", time: number}
 *   | {kind: "escape"}} Intent
 */

const NOTICEABLE_WAIT_MS = 400;
/** From one release to the next: the longest double-click gap, and the second press itself. */
const DOUBLE_PRESS_MS = 700;

/** @type {Intent[]} What the player did while a Check waited for its answer. */
let typedAhead = [];
let warning = new AbortController();
/** When the last Check was pressed, unless the player has done something since. */
let checkedAt = -Infinity;

/** @param {Intent} intent */
export function intend(intent) {
  if (table.isAway) return;
  // Check or Enter pressed twice is one Check, however quickly or slowly it is answered.
  const before = checkedAt;
  checkedAt = intent.kind === "check" ? intent.time : -Infinity;
  if (intent.kind === "check" && intent.time - before < DOUBLE_PRESS_MS) return;
  carryOut(intent);
}

/** @param {Intent} intent */
function carryOut(intent) {
  if (table.isWaiting) {
    const isRepeat = intent.kind === "check" && (typedAhead.at(-1)?.kind ?? "check") === "check";
    if (!isRepeat) typedAhead.push(intent);
    return;
  }
  if (intent.kind === "check") check();
  else if (intent.kind === "escape") stopCrossing();
  else if (intent.kind === "mend") startMending(intent.row);
  else if (table.pad) editPad(table.pad, intent);
  else if (table.view.input !== "code" || intent.kind === "count") return;
  else if (intent.kind === "cross") cross(intent.colour);
  else if (intent.kind === "place" && table.isCrossing) cross(intent.colour);
  else editDraft(intent);
  drawInput();
}

/** @param {import("./draft.js").Edit} edit */
function editDraft(edit) {
  const before = codeOf(table.draft);
  table.draft = edited(table.draft, edit, table.view.board.colours);
  if (codeOf(table.draft) === before) return;
  rememberDraft(table.view, codeOf(table.draft));
  warnIfImpossible();
}

/**
 * @param {import("./answer-pad.js").Pad} pad
 * @param {Intent} intent
 */
function editPad(pad, intent) {
  if (intent.kind === "count")
    table.pad = { ...pad, counts: pad.counts.with(intent.which, intent.value) };
  if (intent.kind === "place") table.pad = typed(pad, intent.colour);
  if (intent.kind === "backspace" || intent.kind === "delete") table.pad = emptyPad(pad.row);
}

/** @param {number} row Picking the same answer again leaves it as it was. */
function startMending(row) {
  const { view } = table;
  const isCancelled = table.pad?.row === row;
  const usual = view.input === "answer" ? emptyPad(view.rows.length - 1) : null;
  table.pad = isCancelled ? usual : emptyPad(row);
  say(isCancelled ? view.note : `${view.rows[row].label}. What should the answer be?`);
  cite();
}

/** @param {number} [colour] Without one, the next colour picked is crossed out. */
function cross(colour) {
  if (!table.view.actions.includes("cross")) return;
  table.isCrossing = colour === undefined && !table.isCrossing;
  if (colour === undefined) {
    say(table.isCrossing ? "Pick a colour to cross it out, or to bring it back." : table.view.note);
  } else {
    const { signal } = table.thisTurn;
    send({ kind: "cross", at: turn(), colour: String(colour) }).then(
      (reply) => signal.aborted || show(reply),
    );
  }
}

function stopCrossing() {
  if (table.isCrossing) cross();
}

/** What was said about the draft row goes when the row, or a setting, changes. */
export async function warnIfImpossible() {
  warning.abort();
  warning = new AbortController();
  if (table.isMessageAboutDraft) show({ message: table.view.note });
  if (!table.view.settings.warn || !table.view.actions.includes("hint") || !isFull(table.draft))
    return;
  const { signal } = table.thisTurn;
  const reply = await ask(
    { kind: "inspect", at: turn(), code: codeOf(table.draft) },
    warning.signal,
  );
  if (!reply?.message || signal.aborted) return;
  show(reply);
  table.isMessageAboutDraft = true;
}

/** @returns {import("./protocol").Command | string | undefined} The command, or what is missing. */
function submission() {
  const { pad, draft, view } = table;
  if (pad?.counts.every((count) => count === null)) return "Choose how many are exact and partial.";
  if (pad) return { kind: "answer", at: turn(), row: pad.row, answer: pad.counts.map(Number) };
  if (view.input !== "code") return undefined;
  if (!isFull(draft)) return "Fill every hole first.";
  return { kind: "check", at: turn(), code: codeOf(draft) };
}

async function check() {
  const command = submission();
  if (typeof command === "string") {
    show({ message: command, refused: true });
    table.isMessageAboutDraft = true;
  }
  if (typeof command !== "object") return;
  warning.abort();
  table.isWaiting = true;
  const { route } = table.view;
  const patience = setTimeout(() => say("One moment…"), NOTICEABLE_WAIT_MS);
  const reply = await send(command);
  clearTimeout(patience);
  table.isWaiting = false;

  if (table.view.route === route) {
    if (!reply.refused) {
      table.draft = draftOf("0".repeat(table.view.board.pegs));
      rememberDraft(table.view, codeOf(table.draft));
      askToKeepStorage();
    } else if (isFull(table.draft)) {
      table.draft = handedBack(table.draft);
    }
    show(reply);
    table.isMessageAboutDraft = !!reply.refused && !reply.view;
    const { share } = reply;
    if (share) loadPanels().then((panels) => panels.openShare(share));
  }
  drawInput();
  const pending = table.view.route === route ? typedAhead : [];
  typedAhead = [];
  pending.forEach(carryOut);
}
