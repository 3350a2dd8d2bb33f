// Composing a row or an answer, and checking it.

import { runInOrder } from "../../engine/commands.js";
import { openShare } from "../dialogs/share.js";
import { hintOnShow } from "../draw/hint.js";
import { byId } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { rememberDraft } from "../../platform/remembered.js";
import {
  emptyDraft,
  hasABoard,
  noteOf,
  savedDraft,
  show,
  state,
  turn,
  update,
  usualPad,
} from "../../state.js";
import {
  codeOf,
  colourOf,
  draftOf,
  edited,
  emptyPad,
  handedBack,
  isFull,
  typed,
} from "../draft.js";
import { closeTopLayer } from "./layers.js";
import { crossOut, togglePane } from "./panes.js";

/** @import { CountEdit, Edit, Pad } from "../draft.js" */

/**
 * @typedef {Edit
 *   | CountEdit
 *   | {kind: "cross", colour: number}
 *   | {kind: "fix" | "explain", row: number}
 *   | {kind: "check", time: number}
 *   | {kind: "notes" | "change_row" | "escape"}} Intent
 */

const NOTICEABLE_WAIT_MS = 400;
/** From one release to the next: the longest double-click gap, and the second press itself. */
const DOUBLE_PRESS_MS = 700;

/** @type {Intent[]} What the player did while a Check waited for its answer. */
let typedAhead = [];
/** @type {{time: number, route: string} | undefined} Unless the player has done something since. */
let lastCheck;

/** @param {Intent} intent */
export function handleInput(intent) {
  if (state.isAway) return;
  // Check or Enter pressed twice is one Check, however quickly or slowly it is answered.
  const [before, { route }] = [lastCheck, state.view];
  lastCheck = intent.kind === "check" ? { time: intent.time, route } : undefined;
  if (lastCheck && before?.route === route && lastCheck.time - before.time < DOUBLE_PRESS_MS)
    return;
  carryOut(intent);
}

/** @param {Intent} intent */
function carryOut(intent) {
  if (state.isWaiting) {
    const isRepeat = intent.kind === "check" && (typedAhead.at(-1)?.kind ?? "check") === "check";
    if (!isRepeat) typedAhead.push(intent);
    return;
  }
  const { view, pad, changedRow, walk } = state;
  if (intent.kind === "escape") closeTopLayer();
  else if (intent.kind === "notes") togglePane("notes", true);
  else if (intent.kind === "cross") crossOut(colourOf(intent.colour));
  else if (intent.kind === "explain") explain(intent.row);
  else if (walk) return;
  else if (intent.kind === "check" && isHintInTheWay()) closeTopLayer();
  else if (intent.kind === "check") check();
  else if (intent.kind === "fix") startFixing(intent.row);
  else if (intent.kind === "change_row") startChanging();
  else if (pad) editPad(pad, intent);
  else if (intent.kind === "count") return;
  else if (view.board.input === "code" || changedRow !== undefined)
    editDraft(/** @type {Edit} */ (intent));
}

/** A hint may borrow the room of the colours. Check then gives it back, if they are needed. */
const isHintInTheWay = () =>
  !!hintOnShow(state) &&
  state.view.board.input === "code" &&
  !isFull(state.draft) &&
  !byId("palette").offsetParent;

/** @param {Edit} edit */
function editDraft(edit) {
  const draft = edited(state.draft, edit, state.view.board.size.colours);
  if (state.changedRow === undefined) rememberDraft(state.view, codeOf(draft));
  update({ draft });
}

/**
 * @param {Pad} pad
 * @param {Intent} intent
 */
function editPad(pad, intent) {
  if (intent.kind === "count")
    update({ pad: { ...pad, counts: pad.counts.with(intent.which, intent.value) } });
  if (intent.kind === "place") update({ pad: typed(pad, intent.colour) });
  if (intent.kind === "backspace" || intent.kind === "delete") update({ pad: emptyPad(pad.row) });
}

/** @param {number} row Tapping the same answer again leaves it as it was. */
function startFixing(row) {
  const { view, pad } = state;
  const message = [view.board.rows[row].meaning, " ", word("fix_how", { number: row + 1 })];
  if (pad?.row === row) update({ pad: usualPad(view), status: noteOf(view) });
  else
    update({
      pad: emptyPad(row),
      changedRow: undefined,
      status: { message, aloud: view.board.rows[row].label },
    });
}

/** @param {number} row Tapping the same answer again puts the explanation away. */
function explain(row) {
  const { view, status } = state;
  if (status.showsMarks && status.highlight?.[0] === row) return update({ status: noteOf(view) });
  const message = [view.board.rows[row].meaning];
  update({ status: { message, highlight: [row], showsMarks: true, isAboutDraft: true } });
}

function startChanging() {
  if (!state.pad) return;
  const { row } = state.pad;
  const status = { message: [word("change_row", { number: row + 1 })] };
  update({ pad: null, changedRow: row, draft: draftOf(state.view.board.rows[row].guess), status });
}

/** @returns {import("../../messages").Command | undefined} */
function submission() {
  const { pad, draft, view, changedRow } = state;
  if (pad) return { kind: "answer", at: turn(), row: pad.row, answer: pad.counts };
  if (view.board.input !== "code" && changedRow === undefined) return undefined;
  return { kind: "check", at: turn(), code: codeOf(draft), row: changedRow };
}

async function check() {
  const command = submission();
  if (!command) return;
  const { view, draft, pad, changedRow } = state;
  const isMending = !!pad || changedRow !== undefined;
  update({ isWaiting: true });
  const sayWait = () => update({ status: { message: [word("one_moment")] } });
  const patience = setTimeout(sayWait, NOTICEABLE_WAIT_MS);
  const reply = await runInOrder(command);
  clearTimeout(patience);

  const isStillHere = state.view.route === view.route;
  const pending = isStillHere ? typedAhead : [];
  typedAhead = [];
  if (!isStillHere) return update({ isWaiting: false });
  if (reply.refused && reply.message) {
    const status = { ...reply, message: reply.message, isAboutDraft: true };
    const again = isFull(draft) ? handedBack(draft) : draft;
    show({ view: reply.view }, { isWaiting: false, status, draft: again });
  } else if (reply.refused) {
    show(reply, { isWaiting: false });
  } else {
    const next = reply.view && hasABoard(reply.view) ? reply.view : view;
    const goesOn = isMending && next.board.input === "code";
    const row = goesOn ? savedDraft(view) : emptyDraft(next);
    show(reply, { isWaiting: false, draft: row, pad: usualPad(next), changedRow: undefined });
    rememberDraft(next, codeOf(row));
  }
  if (reply.share) openShare(reply.share);
  pending.forEach(carryOut);
}
