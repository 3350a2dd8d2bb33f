// Draw the draft row: its pegs, what the notes leave for each hole, and the codes left.

import { colourOf } from "../draft.js";
import { all, byId, make, redraw } from "../../platform/dom.js";
import { peg, tile } from "../../platform/pieces.js";
import { prerendered, word } from "../../platform/prerendered.js";

const holes = all("#draft .hole");
const [pegPlaces, pipPlaces] = ["slot", "pips"].map((kind) =>
  holes.map((hole) => hole.appendChild(make("span", { class: kind }))),
);

/** @param {import("../../state.js").State} state */
export function drawDraft({ draft: { pegs, selected }, view, changedRow }) {
  const { rows, drafts_secret, left } = view.board;
  const number = (changedRow ?? rows.length) + 1;
  const name = drafts_secret ? word("your_code") : word("guess_number", { number });
  byId("draft-number").textContent = String(number);
  byId("draft").setAttribute("aria-label", name);
  holes.forEach((hole, i) => {
    const [colour, few] = [pegs[i] ? colourOf(pegs[i]) : "", view.coach.few_colours[i]];
    const values = { number: i + 1, colour: prerendered.colour_names[colour] };
    hole.hidden = i >= pegs.length;
    const tabIndex = i === selected ? 0 : -1;
    // Setting it on a hole that has focus styles the page at once, even if it is the same.
    if (hole.tabIndex !== tabIndex) hole.tabIndex = tabIndex;
    hole.title = few?.label ?? "";
    hole.setAttribute("aria-current", String(i === selected));
    hole.setAttribute("aria-label", word(colour ? "hole_holds" : "hole_empty", values));
    redraw(pegPlaces[i], colour, () => [colour && peg(colour)]);
    redraw(pipPlaces[i], few?.colours ?? "", () => [...(few?.colours ?? "")].map(peg));
  });
  // The styles show one of the two, by the width of the screen.
  for (const id of ["left", "left-beside"]) redraw(byId(id), left, () => [left && tile(left)]);
}

export function focusSelectedHole() {
  holes.find((hole) => hole.tabIndex === 0)?.focus({ preventScroll: true });
}

/** Keep a keyboard player's focus on the selected hole when the selection moves by itself. */
export function followSelection() {
  if (holes.some((hole) => hole === document.activeElement)) focusSelectedHole();
}
