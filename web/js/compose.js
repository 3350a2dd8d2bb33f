// Composing a row or an answer, and checking it.

import { emptyPad, typed } from "./answer-pad.js";
import { askToKeepStorage } from "./device.js";
import { loadPanels } from "./dialog.js";
import { codeOf, draftOf, edited, isFull } from "./draft.js";
import { ask, send } from "./engine.js";
import { rememberDraft } from "./remembered.js";
import { say } from "./status.js";
import { cite, drawInput, show, table, turn } from "./table.js";

/**
 * @typedef {import("./draft.js").Edit
 *   | import("./answer-pad.js").CountEdit
 *   | {kind: "cross", colour?: number}
 *   | {kind: "mend", row: number}
 *   | {kind: "check"}} Intent
 */

const NOTICEABLE_WAIT_MS = 400;

/** @type {Intent[]} What the player did while a Check waited for its answer. */
let typedAhead = [];
let warning = new AbortController();
let isWarningShown = false;

/** @param {Intent} intent */
export function intend(intent) {
  if (table.isAway) return;
  if (table.isWaiting) {
    // Enter pressed twice is one Check.
    const isRepeat = intent.kind === "check" && (typedAhead.at(-1)?.kind ?? "check") === "check";
    if (!isRepeat) typedAhead.push(intent);
    return;
  }
  if (intent.kind === "check") check();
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
  if (intent.kind === "backspace") table.pad = emptyPad(pad.row);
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

async function warnIfImpossible() {
  warning.abort();
  warning = new AbortController();
  if (isWarningShown) show({ message: table.view.note });
  isWarningShown = false;
  if (!table.view.settings.warn || !table.view.actions.includes("hint") || !isFull(table.draft))
    return;
  const { signal } = table.thisTurn;
  const reply = await ask(
    { kind: "inspect", at: turn(), code: codeOf(table.draft) },
    warning.signal,
  );
  if (!reply?.message || signal.aborted) return;
  isWarningShown = true;
  show(reply);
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
  if (typeof command !== "object") return command && show({ message: command, refused: true });
  warning.abort();
  isWarningShown = false;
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
    }
    show(reply);
    const { share } = reply;
    if (share) loadPanels().then((panels) => panels.openShare(share));
  }
  drawInput();
  const pending = table.view.route === route ? typedAhead : [];
  typedAhead = [];
  pending.forEach(intend);
}
