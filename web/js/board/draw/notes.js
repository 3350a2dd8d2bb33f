// The grid of notes. It is built once for a board and then only marked, so that focus stays put.

import { all, byId, make, redraw, upTo } from "../../platform/dom.js";
import { prerendered, word } from "../../platform/prerendered.js";
import { openPane } from "../../state.js";
import { holeLabel } from "./board.js";
import { hintOnShow } from "./hint.js";
import { peg } from "../../platform/pieces.js";

/** @import { ColourNotes, LitNote } from "../../messages" */
/** @import { State } from "../../state.js" */

const names = prerendered.colour_names;
const BOUNDS = ["at least", "at most"];
const CELL_WORDS = /** @type {const} */ ({
  open: "cell_open",
  out: "cell_out",
  certain: "cell_certain",
});

/**
 * @param {State} state
 * @param {State} before
 */
export function drawNotes(state, before) {
  const { walk, view } = state;
  const real = walk ? walk.steps[walk.index].notes : openPane() === "notes" && view.coach.notes;
  const hint = hintOnShow(state);
  byId("notes").hidden = !real;
  if (!real) return;
  const notes = hint?.imagined ?? real;
  const { pegs, colours } = view.board.size;
  const isFixed = !!walk || !view.actions.includes("note");
  redraw(byId("notes-grid"), [pegs, colours, isFixed], () => [
    holeHeadings(pegs, word("at_least"), word("at_most")),
    ...notes.colours.map(({ colour }) => line(colour, pegs, isFixed)),
  ]);
  const spots = hint?.notes ?? [];
  all("#notes .line").forEach((each, i) => mark(each, notes.colours[i], spots, isFixed));
  byId("notes-supposing").hidden = !hint?.imagined;
  if (hint && hint !== hintOnShow(before)) requestAnimationFrame(showWhatIsNew);
  byId("notes-warning").textContent = notes.warning;
  byId("undo").hidden = isFixed;
  byId("undo").setAttribute("aria-disabled", String(!view.actions.includes("undo")));
}

/** On a small screen a hint leaves room for only a few lines of the notes. */
function showWhatIsNew() {
  all("#notes [data-role=new]")[0]?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {number} pegs
 * @param {string[]} more
 */
export const holeHeadings = (pegs, ...more) =>
  make(
    "div",
    { class: "headings", "aria-hidden": true },
    make("span"),
    ...upTo(pegs).map((hole) => make("span", {}, holeLabel(hole, pegs))),
    ...more.map((heading) => make("span", {}, heading)),
  );

/**
 * @param {string} colour
 * @param {number} pegs
 * @param {boolean} isFixed Whether it is only to be read.
 */
function line(colour, pegs, isFixed) {
  const values = { colour: names[colour] };
  const cells = upTo(pegs).map((hole) => {
    const tabindex = colour === "1" && !hole ? 0 : -1;
    return make("button", { class: "cell", "data-note": hole, tabindex }, peg(colour));
  });
  const name = {
    class: "name",
    "aria-label": word("cross_out", values),
    tabindex: -1,
    "aria-disabled": isFixed && "true",
  };
  const counts = BOUNDS.map((bound) =>
    make("button", { class: "cell count", "data-bound": bound, tabindex: -1 }),
  );
  return make(
    "div",
    { class: "line", "data-of": colour },
    make("button", name, peg(colour)),
    ...cells,
    ...counts,
  );
}

/**
 * @param {HTMLElement} line
 * @param {ColourNotes} notes
 * @param {LitNote[]} spots
 * @param {boolean} isFixed
 */
function mark(line, { colour, cells, own, given, least, most }, spots, isFixed) {
  const [name, ...places] = all(":scope > *", line);
  name.setAttribute("aria-pressed", String(cells.every((cell) => cell === "out")));
  const isToGo = spots.some(
    (each) => each.colour === colour && each.is_none && each.role === "new",
  );
  name.dataset.role = isToGo ? "new" : "";
  places.forEach((place, i) => {
    const spot = spots.findLast((each) => each.colour === colour && each.place === i);
    place.classList.toggle("own", own[i]);
    place.dataset.role = spot?.role ?? "";
    place.setAttribute("aria-disabled", String(isFixed || given[i]));
    if (i >= cells.length) {
      const isLeast = i === cells.length;
      return count(place, isLeast ? "least_of" : "most_of", colour, isLeast ? least : most);
    }
    place.dataset.state = spot?.state ?? cells[i];
    const values = { colour: names[colour], number: i + 1 };
    place.setAttribute("aria-label", word(CELL_WORDS[cells[i]], values));
  });
}

/**
 * @param {HTMLElement} place
 * @param {"least_of" | "most_of"} label
 * @param {string} colour
 * @param {number | null} pegs
 */
function count(place, label, colour, pegs) {
  redraw(place, pegs, () => [pegs !== null && String(pegs)]);
  const values = { colour: names[colour], number: pegs ?? word("not_noted") };
  place.setAttribute("aria-label", word(label, values));
}
