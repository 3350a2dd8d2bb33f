// What lies on top of the game, and closes first for Escape or the browser's Back.

import { draftOf } from "../draft.js";
import { focusGame } from "../draw/board.js";
import { all } from "../../platform/dom.js";
import { addExtraEntry, onLeavingExtraEntry } from "../../platform/history.js";
import { noteOf, state, subscribe, update, usualPad } from "../../state.js";
import { canClosePane, leavePane } from "./panes.js";

/** @import { State } from "../../state.js" */

/**
 * @param {State} shown
 * @returns {(() => void)[]} What closes each layer but the dialogs, from the top down.
 */
function layersOf(shown) {
  const { view, walk, pad, changedRow, isHintClosed } = shown;
  const isFixing = changedRow !== undefined || (!!pad && pad.row !== usualPad(view)?.row);
  return [
    walk && closeWalk,
    isFixing && stopFixing,
    view.coach.hint && !isHintClosed && closeHint,
    canClosePane(shown) && leavePane,
  ].filter((close) => typeof close === "function");
}

export const closeTopLayer = () => layersOf(state)[0]?.();

/**
 * Closing a layer leaves its entry in the history, since going back takes a while and would race
 * with whatever the player does next. So Back, from a spent entry, goes one step further.
 */
export function closeLayersOnBack() {
  subscribe((before) => {
    const isSamePlace = !before.isOpening && !state.isOpening && before.room === state.room;
    if (isSamePlace && layersOf(state).length > layersOf(before).length) addExtraEntry();
  });
  onLeavingExtraEntry(goBack, () => (state.isOpening ? location.hash : `#/${state.view.address}`));
}

function goBack() {
  // A dialog that opens over another comes later in the page.
  const dialogs = /** @type {HTMLDialogElement[]} */ (all("dialog[open]")).toReversed();
  const [closeTop, ...under] = [...dialogs.map((each) => () => each.close()), ...layersOf(state)];
  if (closeTop) closeTop();
  else history.back();
  if (under.length) addExtraEntry();
}

function closeWalk() {
  update({ walk: null, status: noteOf(state.view) });
  focusGame();
}

function closeHint() {
  update({ isHintClosed: true, status: { message: state.view.note } });
}

function stopFixing() {
  const { view, changedRow } = state;
  const draft = changedRow === undefined ? state.draft : draftOf("0".repeat(view.board.size.pegs));
  update({ pad: usualPad(view), changedRow: undefined, draft, status: noteOf(view) });
}
