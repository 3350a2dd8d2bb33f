// The game on the table: the engine's latest view, and what the player is composing on it.

import { drawPad, emptyPad } from "./answer-pad.js";
import {
  citeRows,
  drawBoard,
  drawDraft,
  focusGame,
  followSelection,
  showCurrentRow,
} from "./board.js";
import { byId } from "./dom.js";
import { codeOf, draftOf } from "./draft.js";
import { ask } from "./engine.js";
import { prerendered } from "./prerendered.js";
import { rememberDraft, rememberedDraft, rememberView } from "./remembered.js";
import { drawCrossing, drawRival, drawScreen } from "./screen.js";
import { say } from "./status.js";

/** @import { Reply, Rival, Turn, View } from "./protocol" */

export const table = {
  view: prerendered.blank_views[prerendered.default_route],
  draft: draftOf(""),
  /** @type {import("./answer-pad.js").Pad | null} */
  pad: null,
  isCrossing: false,
  isWaiting: false,
  isMessageAboutDraft: false,
  /** True while another game is being opened and this one is only still on show. */
  isAway: false,
  /** True until the engine has answered for the address in the URL. */
  isOpening: false,
  /** @type {Rival | undefined} */
  rival: undefined,
  /** Calls off slow work, such as a hint, once the game it was for has moved on. */
  thisTurn: new AbortController(),
};

/** @returns {Turn} */
export const turn = () => ({
  route: table.view.route,
  address: table.view.address,
  game: table.view.game,
  turn: table.view.turn,
});

/**
 * Put a view on the table. Returns whether it is a different game or turn from the last.
 * @param {View} view
 */
export function lay(view) {
  const before = table.view;
  // A board drawn before the engine started has no id, and becomes the first game it is sent.
  const isSameGame = before.route === view.route && [view.game, ""].includes(before.game);
  const hasMoved = !isSameGame || before.turn !== view.turn || before.outcome !== view.outcome;
  table.view = view;
  if (hasMoved || !table.draft.pegs.length) {
    table.draft = draftOf(rememberedDraft(view) ?? "0".repeat(view.board.pegs));
    table.pad = view.input === "answer" ? emptyPad(view.rows.length - 1) : null;
    table.isCrossing = false;
    table.rival = undefined;
    table.thisTurn.abort();
    table.thisTurn = new AbortController();
  }
  keepingFocus(() => {
    drawScreen(view);
    drawRival(table.rival);
    drawBoard(view, isSameGame ? before : undefined);
    drawInput();
  });
  return hasMoved;
}

/** @param {Reply} reply */
export function show({ view, message, refused, highlight }) {
  const lastNote = table.view.note;
  const hasMoved = !!view && lay(view);
  // A view that only confirms what is on the table must not talk over the last message.
  const text = message ?? (view && (hasMoved || view.note !== lastNote) ? view.note : "");
  if (text) {
    say(text, { refused, ending: table.view.outcome && table.view.note });
    cite(highlight);
    table.isMessageAboutDraft = false;
  }
  // None of this may hold up the answer: two measure the page, and the view is only a copy.
  requestAnimationFrame(() => {
    followSelection();
    showCurrentRow();
    if (view) setTimeout(rememberView, 0, view);
  });
  if (!view) return;
  if (!table.isOpening) history.replaceState(history.state, "", `#/${view.address}`);
  rememberDraft(view, codeOf(table.draft));
  if (view.actions.includes("rival") && !table.rival) fetchRival();
}

/** @param {number[]} [rows] By default, those that the view or the answer pad points to. */
export function cite(rows = table.pad ? [table.pad.row] : table.view.highlight) {
  citeRows(rows);
}

/** Draw what the player is composing. */
export function drawInput() {
  const { view, draft, pad } = table;
  drawDraft(draft, table.isWaiting);
  drawPad(pad, view.board.pegs);
  drawCrossing(table.isCrossing);
  byId("draft").hidden = byId("palette").hidden = !!pad || view.input !== "code";
  byId("submit").hidden = !pad && view.input === "none";
  byId("submit").textContent = pad ? "Check" : view.submit;
}

async function fetchRival() {
  const reply = await ask({ kind: "rival", at: turn() }, table.thisTurn.signal);
  if (!reply) return;
  drawRival((table.rival = reply.rival));
}

/**
 * When the focused control goes away, focus stays in the game and not on a button that a second
 * Enter would press.
 * @param {() => void} draw
 */
function keepingFocus(draw) {
  const focused = document.activeElement;
  draw();
  const isGone = !focused?.isConnected || !!focused.closest("[hidden], :disabled");
  if (isGone) focusGame();
}
