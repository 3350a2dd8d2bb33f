// Keys become intents, but only while the game has focus.

import { focusGame } from "../draw/board.js";
import { focusSelectedHole } from "../draw/draft.js";
import { handleInput } from "./compose.js";
import { toggleFullScreen } from "../../platform/device.js";
import { withPlainDigits } from "../../platform/digits.js";
import { byId, closest } from "../../platform/dom.js";
import { isFull, numberOf } from "../draft.js";
import { isColourKey, leavePane, onNotesKey, stepBy } from "./panes.js";
import { openPane, state } from "../../state.js";

/** @type {Record<string, import("./compose.js").Intent>} */
const INTENTS = {
  ArrowLeft: { kind: "move", by: -1 },
  ArrowRight: { kind: "move", by: 1 },
  ArrowUp: { kind: "step", by: 1 },
  ArrowDown: { kind: "step", by: -1 },
  Backspace: { kind: "backspace" },
  Delete: { kind: "delete" },
  x: { kind: "notes" },
};

/** @type {Element | null} The control that has focus only because it was clicked. */
let clicked = null;
/** @type {Element | null} The button last pressed. Once it has done its job, keys play again. */
let used = null;

export function listenToKeys() {
  byId("app").addEventListener("pointerdown", (event) => {
    const control = closest(event, "button, a, select, summary, label, [tabindex]");
    clicked = control instanceof HTMLLabelElement ? control.control : control;
  });
  byId("app").addEventListener("click", (event) => (used = closest(event, "button")));
  // A click on nothing in particular would leave the keys with nowhere to go.
  addEventListener("click", () => document.activeElement === document.body && focusGame());
  addEventListener("keydown", onKey);
}

/**
 * Digits go by position, so that French layouts and Shift work; so do letters outside Latin.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  // With Num Lock off, some of the pad's keys are these.
  if (key in INTENTS) return key;
  const position = /^(?:Digit|Numpad|Key)(.)$/.exec(code)?.[1] ?? "";
  const goesByPosition = /\d/.test(position) || (position && /^[^ -~]+$/.test(key));
  const meant = goesByPosition ? position : withPlainDigits(key);
  return meant.length === 1 ? meant.toLowerCase() : meant;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Tab") clicked = null;
  if (event.key === "Tab" && !closest(event, "dialog")) used = null;
  const hasFocus =
    closest(event, "main, .picker") || event.target === clicked || event.target === used;
  const isInGame = !byId("game").hidden && hasFocus;
  const isUndo = (event.ctrlKey || event.metaKey) && keyOf(event) === "z";
  if (isInGame && isUndo && openPane() === "notes") onNotesKey("u");
  if (!isInGame || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = keyOf(event);
  const isDigit = isColourKey(key);
  const isInAPane = !!closest(event, ".pane") && event.target !== clicked;
  if (key === "Escape")
    return isInAPane && !state.walk ? leavePane() : handleInput({ kind: "escape" });
  if (onPaneKey(event, key)) return event.preventDefault();
  // A control that the player tabbed to keeps the keys that work it.
  const keeper = key.startsWith("Arrow")
    ? "select, input, #coach, #apart, [data-scrolls]"
    : "select, input";
  const isKept = closest(event, keeper) || (key.startsWith("Arrow") && byId("draft").hidden);
  if (!isDigit && isKept && event.target !== clicked) return;

  // The key may bring focus back to a square that was once clicked.
  if (key === "x") clicked = null;
  if (isDigit || key in INTENTS) {
    handleInput(isDigit ? { kind: "place", colour: numberOf(key), isTyped: true } : INTENTS[key]);
    // Focus follows the typing, so that Enter goes to the game.
    if (state.pad) byId("submit").focus();
    else if (key !== "x") focusSelectedHole();
  } else if (key === "Enter" && isCheck(event)) {
    if (!event.repeat) handleInput({ kind: "check", time: event.timeStamp });
  } else if (key === "f") {
    toggleFullScreen();
  } else {
    return;
  }
  event.preventDefault();
}

/**
 * @param {KeyboardEvent} event
 * @param {string} key
 * @returns {boolean} Whether the notes or a solution took it.
 */
function onPaneKey(event, key) {
  if (!state.walk) {
    // After a click in the notes the keys still compose the guess, so that the two go together.
    const isForNotes = event.target !== clicked || byId("draft").hidden;
    const { pane, pane_opens } = state.view.coach;
    const hasOnlyNotes = pane === "notes" && pane_opens === "always";
    return ((!!closest(event, "#notes") && isForNotes) || hasOnlyNotes) && onNotesKey(key);
  }
  if (closest(event, "#notes-grid")) return key.startsWith("Arrow") && onNotesKey(key);
  const isOn = key === "ArrowRight" || (key === "Enter" && !closest(event, "button, a, summary"));
  if (isOn || key === "ArrowLeft") stepBy(isOn ? 1 : -1);
  return isOn || key === "ArrowLeft";
}

/**
 * Enter presses a control that the player tabbed to, and otherwise checks the row.
 * @param {KeyboardEvent} event
 */
function isCheck(event) {
  if (byId("submit").hidden) return false;
  if (event.target === clicked || closest(event, "#draft .hole")) return true;
  if (!closest(event, "button, a, summary, .pane")) return true;
  return !!closest(event, "#palette") && isFull(state.draft);
}
