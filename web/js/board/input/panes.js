// The notes, other panes and a solution's steps: opening them, closing them, and working them.

import { focusGame } from "../draw/board.js";
import { runInOrder } from "../../engine/commands.js";
import { all, byId, closest } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { noteOf, show, state, turn, update, walkTo } from "../../state.js";

/** @import { Command } from "../../messages" */

/** @type {Record<string, [number, number]>} Down, and across. */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function listenToNotes() {
  const grid = byId("notes-grid");
  /** @param {Event} event */
  const colourAt = (event) => closest(event, ".line")?.dataset.of ?? "";
  grid.addEventListener("click", (event) => {
    const button = closest(event, "button:not([aria-disabled=true])");
    const [colour, hole] = [colourAt(event), button?.dataset.note];
    const bound = /** @type {"at least" | "at most" | undefined} */ (button?.dataset.bound);
    if (bound) markNotes({ kind: "note", at: turn(), colour, bound });
    else if (hole) markNotes({ kind: "note", at: turn(), colour, hole: Number(hole) });
    else if (button) crossOut(colour);
  });
  // One tab stop: the place that was last used.
  grid.addEventListener("focusin", ({ target }) => {
    for (const place of all(".line > *", grid)) place.tabIndex = place === target ? 0 : -1;
  });
}

/**
 * @param {string} key
 * @returns {boolean} Whether it was a key for the notes.
 */
export function onNotesKey(key) {
  const lines = all("#notes .line").map((line) => all(":scope > *", line));
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const line = lines.findIndex((places) => places.includes(focused));
  if (key in ARROWS && line >= 0) {
    const [down, across] = ARROWS[key];
    lines[line + down]?.[lines[line].indexOf(focused) + across]?.focus();
  } else if (key === "u") markNotes({ kind: "undo", at: turn() });
  else if (isColourKey(key)) crossOut(colourOfKey(key));
  else return false;
  return true;
}

/** @param {string} key */
export const isColourKey = (key) =>
  /^\d$/.test(key) || (key === "a" && state.view.board.size.colours > 9);

/** @param {string} key */
const colourOfKey = (key) => (key === "0" ? "A" : key.toUpperCase());

/** @param {string} colour */
export const crossOut = (colour) => markNotes({ kind: "cross", at: turn(), colour });

/** @param {Command} command */
export async function markNotes(command) {
  const { view, walk, thisTurn, isAway } = state;
  if (walk || isAway || !view.actions.includes(command.kind)) return;
  const reply = await runInOrder(command);
  // The last message goes, so that a screen reader hears only what was marked.
  if (!thisTurn.signal.aborted) show({ message: [], ...reply });
}

/**
 * @param {string} pane
 * @param {boolean} isByKeys Then the keys go into the pane, and back to the board when it closes.
 */
export function togglePane(pane, isByKeys) {
  const { view, walk, room, isPaneOpen } = state;
  if (walk || pane !== view.coach.pane) return;
  const staysOpen = room === "wide" || view.coach.pane_opens === "always";
  const isLeaving = staysOpen ? byId(pane).contains(document.activeElement) : isPaneOpen;
  if (isLeaving) return leavePane();
  const status = pane === "notes" ? { message: [], aloud: word("notes_help") } : state.status;
  update({ isPaneOpen: room !== "wide", status });
  if (isByKeys) all(pane === "notes" ? "#notes [tabindex='0']" : `#${pane} :checked`)[0]?.focus();
}

export function leavePane() {
  if (canClosePane(state)) update({ isPaneOpen: false, status: noteOf(state.view) });
  focusGame();
}

/** @param {import("../../state.js").State} state */
export const canClosePane = ({ isPaneOpen, room, view: { coach } }) =>
  isPaneOpen && room !== "wide" && !!coach.pane && coach.pane_opens !== "always";

/** @param {number} steps */
export function stepBy(steps) {
  const { walk } = state;
  if (walk?.steps[walk.index + steps]) update(walkTo(walk.steps, walk.index + steps));
}
