// The second half of a double tap must not land on whatever the first half brought up, nor make a
// second move.

import { all, closest } from "../../platform/dom.js";

/** The longest gap that systems count as a double click. */
const DOUBLE_TAP_MS = 500;
const SAME_SPOT = 48;
const CONTROLS = "button, a, label, select, summary, textarea, input";

/**
 * @typedef {object} Tap
 * @property {MouseEvent} click
 * @property {Element} layer The dialog that was on top, or the page.
 * @property {Map<Element, DOMRect>} places Where its controls were.
 * @property {string | undefined} label What the control that was tapped said.
 */

/** @type {Tap | undefined} */
let firstTap;
let isMouse = false;

export function ignoreSecondTaps() {
  const options = { capture: true };
  addEventListener("keydown", () => (firstTap = undefined), options);
  addEventListener("pointerdown", onDown, options);
  // A menu opens, and focus moves, on mousedown.
  addEventListener("mousedown", stopIfStray, options);
  addEventListener("click", onClick, options);
}

/** @param {PointerEvent} event */
function onDown({ x, y, timeStamp, pointerType }) {
  isMouse = pointerType === "mouse";
  if (!firstTap) return;
  const { click } = firstTap;
  const isElsewhere = Math.hypot(x - click.x, y - click.y) > SAME_SPOT;
  if (isElsewhere || timeStamp - click.timeStamp > DOUBLE_TAP_MS) firstTap = undefined;
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A click made by a key or a script has no count. A label passes its click on to its input.
  if (!event.detail || event.timeStamp === firstTap?.click.timeStamp || stopIfStray(event)) return;
  const layer = layerOf(event);
  const controls = all(CONTROLS, layer);
  const places = new Map(controls.map((control) => [control, control.getBoundingClientRect()]));
  firstTap = { click: event, layer, places, label: closest(event, "button")?.textContent };
}

/** @param {MouseEvent} event */
function stopIfStray(event) {
  if (!isStray(event)) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}

/** @param {MouseEvent} event */
function isStray(event) {
  // The system says which clicks of a mouse are double. Not every one counts a finger's taps.
  if (!firstTap || (isMouse && event.detail < 2)) return false;
  const control = closest(event, CONTROLS);
  if (!control) return layerOf(event) !== firstTap.layer;
  const isSameButton = control === closest(firstTap.click, "button");
  // A count in the notes is tapped twice to reach two.
  const isRelabelled = control.textContent !== firstTap.label && !control.matches("[data-bound]");
  if (isSameButton && (isRelabelled || control.matches("[data-one-move]"))) return true;
  const [was, is] = [firstTap.places.get(control), control.getBoundingClientRect()];
  // Its middle, and not the finger: a browser gives a touch to a control that it only grazes.
  const [x, y] = [is.x + is.width / 2, is.y + is.height / 2];
  return !was || x < was.left || x > was.right || y < was.top || y > was.bottom;
}

/** @param {Event} event */
const layerOf = (event) => closest(event, "dialog") ?? all("#app")[0];
