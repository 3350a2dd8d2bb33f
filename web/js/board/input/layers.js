// What lies on top of the game, and closes first for Escape or the browser's Back.

import { focusGame } from "../draw/board.js";
import { followHistory, haveEntriesFor } from "../../platform/history.js";
import { openAddress } from "../../router.js";
import { noteOf, savedDraft, state, subscribe, update, usualPad } from "../../state.js";
import { canClosePane, leavePane } from "./panes.js";

/** @import { State } from "../../state.js" */

/** @type {(() => void) | undefined} */
let screensOwn;

/** @param {(() => void) | undefined} close For a screen with no board: what closes its one layer. */
export function setLayer(close) {
  const isNew = close && !screensOwn;
  screensOwn = close;
  if (isNew) document.dispatchEvent(new Event("opened"));
}

/**
 * @param {State} shown
 * @returns {(() => void)[]} What closes each layer but the dialogs, from the top down.
 */
function layersOf(shown) {
  const { view, walk, pad, changedRow, isHintClosed } = shown;
  const isFixing = changedRow !== undefined || (!!pad && pad.row !== usualPad(view)?.row);
  return [
    screensOwn,
    walk && closeWalk,
    isFixing && stopFixing,
    view.coach.hint && !isHintClosed && closeHint,
    canClosePane(shown) && leavePane,
  ].filter((close) => typeof close === "function");
}

export const closeTopLayer = () => layersOf(state)[0]?.();

/** @returns {HTMLDialogElement[]} A dialog that opens over another comes later in the page. */
const openDialogs = () => [...document.querySelectorAll("dialog")].filter(({ open }) => open);

export function closeLayersOnBack() {
  const addEntries = () => haveEntriesFor(openDialogs().length + layersOf(state).length);
  document.addEventListener("opened", addEntries);
  subscribe((before) => {
    const isSamePlace = !before.isOpening && !state.isOpening && before.room === state.room;
    if (isSamePlace && layersOf(state).length > layersOf(before).length) addEntries();
  });
  followHistory(openAddress, closeForBack);
}

function closeForBack() {
  const [dialog, closeLayer] = [openDialogs().at(-1), layersOf(state)[0]];
  if (dialog) dialog.close();
  else closeLayer?.();
  return !!(dialog || closeLayer);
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
  const draft = changedRow === undefined ? state.draft : savedDraft(view);
  update({ pad: usualPad(view), changedRow: undefined, draft, status: noteOf(view) });
}
