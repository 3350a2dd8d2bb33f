// Keys become intents, but only while the game has focus.

import { focusSelectedHole } from "./board.js";
import { intend } from "./compose.js";
import { toggleFullScreen } from "./device.js";
import { byId, closest } from "./dom.js";
import { isFull } from "./draft.js";
import { table } from "./table.js";

/** @type {Record<string, import("./compose.js").Intent>} */
const INTENTS = {
  ArrowLeft: { kind: "move", by: -1 },
  ArrowRight: { kind: "move", by: 1 },
  ArrowUp: { kind: "step", by: 1 },
  ArrowDown: { kind: "step", by: -1 },
  Backspace: { kind: "backspace" },
  Delete: { kind: "backspace" },
  x: { kind: "cross" },
};

/** @type {Element | null} The control that has focus only because it was clicked. */
let clicked = null;

export function listenToKeys() {
  byId("app").addEventListener("pointerdown", (event) => {
    const control = closest(event, "button, select, summary, label, [tabindex]");
    clicked = control instanceof HTMLLabelElement ? control.control : control;
  });
  addEventListener("keydown", onKey);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Tab") clicked = null;
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isShortcut || document.querySelector("dialog[open]")) return;
  // By position, so that French layouts, Shift and the number pad all work.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? /^\d$/.exec(event.key)?.[0];
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  // A control that the player tabbed to keeps the keys that work it.
  const keeper = key.startsWith("Arrow") ? "select, input, #coach" : "select, input";
  const isKept = closest(event, keeper) || (key.startsWith("Arrow") && table.view.input !== "code");
  if (!digit && isKept && event.target !== clicked) return;

  if (digit || key in INTENTS) {
    intend(digit ? { kind: "place", colour: Number(digit) } : INTENTS[key]);
    // Focus follows the typing, so that Enter goes to the game.
    if (table.pad) byId("submit").focus();
    else focusSelectedHole();
  } else if (key === "Enter" && isCheck(event)) {
    if (!event.repeat) intend({ kind: "check" });
  } else if (key === "f") {
    toggleFullScreen();
  } else {
    return;
  }
  event.preventDefault();
}

/**
 * Enter presses a control that the player tabbed to, and otherwise checks the row.
 * @param {KeyboardEvent} event
 */
function isCheck(event) {
  if (table.view.input === "none" && !table.pad) return false;
  if (event.target === clicked || !closest(event, "button, a, summary") || closest(event, "#draft"))
    return true;
  return !!closest(event, "#palette") && isFull(table.draft) && !table.isCrossing;
}
