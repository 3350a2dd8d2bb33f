// A press can change what is said, and so the room that it needs. The board, a pane or a dialog is
// then held still until the player turns to something else, so that a next press lands as aimed.

import { all, byId, closest } from "../../platform/dom.js";
import { state, subscribe } from "../../state.js";

const PARTS = ".board, .pane";

/** @type {HTMLElement[]} */
let held = [];

export function keepStillUnderTheFinger() {
  byId("game").addEventListener("pointerdown", hold);
  // Not on pointerdown, or a button could move away between the press and the release.
  addEventListener("click", (event) => closest(event, PARTS) || release(), { capture: true });
  addEventListener("keydown", release, { capture: true });
  addEventListener("resize", release);
  addEventListener("pointerdown", holdDialog);
  addEventListener("resize", releaseDialogs);
  document.addEventListener("opened", ({ target }) => releaseDialog(target));
  subscribe((before) => {
    if (state.thisTurn !== before.thisTurn || state.isPaneOpen !== before.isPaneOpen) release();
  });
}

/** @param {PointerEvent} event */
function hold(event) {
  const [board, part] = [byId("board"), closest(event, PARTS)];
  if (part === board) {
    // The coach may still take the rows below this one, but for the draft row.
    const row = closest(event, ".row") ?? board;
    const draft = row === byId("draft") ? 0 : heightOf(byId("draft"));
    const needed = row.getBoundingClientRect().bottom - board.getBoundingClientRect().top + draft;
    limit(board, needed + parseFloat(getComputedStyle(board).paddingBottom));
  } else if (part) {
    limit(board, Infinity);
    // A list that stands above the coach can give up its foot. The notes would squeeze their lines.
    limit(part, part.matches(".notes") || state.room === "wide" ? Infinity : 0);
  }
}

/**
 * @param {HTMLElement} part It will not grow.
 * @param {number} least How far it may shrink.
 */
function limit(part, least) {
  const height = heightOf(part);
  part.style.maxHeight = `${height}px`;
  part.style.minHeight = least ? `${Math.min(least, height)}px` : "";
  held.push(part);
  for (const each of [part, byId("coach")]) each.classList.add("held");
}

function release() {
  if (!held.length) return;
  for (const part of held) part.style.maxHeight = part.style.minHeight = "";
  for (const each of [...held, byId("coach")]) each.classList.remove("held");
  held = [];
}

/**
 * A dialog grows away from the control that was pressed: upwards if its replies stand above it.
 * @param {PointerEvent} event
 */
function holdDialog(event) {
  const [dialog, control] = [closest(event, "dialog"), closest(event, "button, label, summary")];
  if (!dialog || !control) return;
  const { top, bottom, height } = dialog.getBoundingClientRect();
  const below = document.documentElement.clientHeight - bottom;
  const isUnderReplies = all(".said", dialog).some(
    (line) => line.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  const [marginBlock, minHeight, room] = isUnderReplies
    ? [`auto ${below}px`, "", bottom]
    : [`${top}px auto`, `${height}px`, height + below];
  releaseDialog(dialog);
  const maxHeight = `min(${room}px, ${getComputedStyle(dialog).maxHeight})`;
  Object.assign(dialog.style, { marginBlock, minHeight, maxHeight });
}

const releaseDialogs = () => all("dialog").forEach(releaseDialog);

/** @param {EventTarget | null} dialog */
function releaseDialog(dialog) {
  if (!(dialog instanceof HTMLElement)) return;
  Object.assign(dialog.style, { marginBlock: "", minHeight: "", maxHeight: "" });
}

/** @param {HTMLElement} element */
const heightOf = (element) => element.getBoundingClientRect().height;
