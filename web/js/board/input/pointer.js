// Taps, clicks and drags on the board and the palette become intents.

import { handleInput } from "./compose.js";
import { colourOf, numberOf } from "../draft.js";
import { all, byId, closest } from "../../platform/dom.js";
import { peg } from "../../platform/pieces.js";
import { state } from "../../state.js";

/**
 * @typedef {object} Drag
 * @property {number} pointer
 * @property {number} colour
 * @property {number | undefined} from The hole it left; none when it came from the palette.
 * @property {HTMLElement} source
 * @property {[number, number]} start
 * @property {HTMLElement} [ghost] Appears once the pointer has really moved.
 */

const DRAG_DISTANCE = 8;
/** How far outside the draft row a peg can land and still count as in it. */
const FORGIVENESS = 18;

/** @type {Drag | null} */
let drag = null;
let justDragged = false;
let isTouch = false;

export function listenToPointer() {
  const app = byId("app");
  app.addEventListener("click", onClick);
  app.addEventListener("contextmenu", onContextMenu);
  app.addEventListener("pointerdown", onDown);
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", (event) => event.pointerId === drag?.pointer && endDrag());
  addEventListener("blur", endDrag);
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A click made by a key or a screen reader has no count, and never ends a drag.
  if (justDragged && event.detail) return;
  const button = closest(event, "button");
  const { pick, hole, copy, fix, explain, which, count } = button?.dataset ?? {};
  if (pick) handleInput({ kind: "place", colour: numberOf(pick) });
  else if (hole) handleInput({ kind: "pick", hole: Number(hole) });
  else if (copy) handleInput({ kind: "copy", code: copy });
  else if (fix) handleInput({ kind: "fix", row: Number(fix) });
  else if (explain) handleInput({ kind: "explain", row: Number(explain) });
  else if (count) handleInput({ kind: "count", which: Number(which), value: Number(count) });
  else if (button?.id === "submit") handleInput({ kind: "check", time: event.timeStamp });
}

/** @param {MouseEvent} event */
function onContextMenu(event) {
  const button = closest(event, "#draft .hole, #palette button");
  if (!button) return;
  event.preventDefault();
  // On a touch screen this is a long press, which is how a slow drag begins.
  if (isTouch) return;
  const { hole, pick } = button.dataset;
  handleInput(
    hole ? { kind: "clear", hole: Number(hole) } : { kind: "cross", colour: numberOf(pick ?? "") },
  );
}

/** @param {PointerEvent} event */
function onDown(event) {
  if (!event.isPrimary) return;
  endDrag();
  justDragged = false;
  isTouch = event.pointerType === "touch";
  const source = closest(event, "#draft .hole, #palette button");
  if (!source || event.button !== 0) return;
  const from = source.dataset.hole ? Number(source.dataset.hole) : undefined;
  const colour = from === undefined ? numberOf(source.dataset.pick ?? "") : state.draft.pegs[from];
  if (colour) drag = { pointer: event.pointerId, colour, from, source, start: [event.x, event.y] };
}

/** @param {PointerEvent} event */
function onMove(event) {
  if (event.pointerId !== drag?.pointer) return;
  if (!drag.ghost) {
    if (Math.hypot(event.x - drag.start[0], event.y - drag.start[1]) < DRAG_DISTANCE) return;
    drag.ghost = document.body.appendChild(peg(colourOf(drag.colour)));
    drag.ghost.classList.add("ghost");
    drag.source.classList.toggle("lifted", drag.from !== undefined);
  }
  drag.ghost.style.translate = `${event.x}px ${event.y}px`;
  markTarget(holeAt(event));
}

/** @param {PointerEvent} event */
function onUp(event) {
  if (event.pointerId !== drag?.pointer) return;
  const { ghost, from, colour, source } = drag;
  endDrag();
  if (!ghost) return;
  justDragged = true;
  const to = holeAt(event);
  if (from !== undefined) {
    handleInput(to === undefined ? { kind: "clear", hole: from } : { kind: "swap", from, to });
  } else if (source.contains(document.elementFromPoint(event.x, event.y))) {
    // A tap that slid a little is still a tap.
    handleInput({ kind: "place", colour });
  } else if (to !== undefined) {
    handleInput({ kind: "place", colour, hole: to });
  }
}

function endDrag() {
  drag?.ghost?.remove();
  drag?.source.classList.remove("lifted");
  drag = null;
  markTarget(undefined);
}

/**
 * The nearest hole, if the pointer is on or close to the draft row.
 * @param {PointerEvent} event
 */
function holeAt({ x, y }) {
  const boxes = all("#draft .hole:not([hidden])").map((hole) => hole.getBoundingClientRect());
  const gaps = boxes.map((box) =>
    Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom),
  );
  const nearest = Math.min(...gaps);
  return nearest <= FORGIVENESS ? gaps.indexOf(nearest) : undefined;
}

/** @param {number | undefined} target */
function markTarget(target) {
  all("#draft .hole").forEach((hole, i) => hole.classList.toggle("target", i === target));
}
