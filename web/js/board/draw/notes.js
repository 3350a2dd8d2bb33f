// The grid of notes. It is built once for a board and then only marked, so that focus stays put.

import { all, byId, make, redraw, upTo } from "../../platform/dom.js";
import { prerendered, word } from "../../platform/prerendered.js";
import { openPane } from "../../state.js";
import { holeLabel } from "./board.js";
import { hintOnShow } from "./hint.js";
import { peg } from "../../platform/pieces.js";

/** @import { ColourNotes, LitNote, NotesView, Option } from "../../messages" */
/** @import { State } from "../../state.js" */

const names = prerendered.colour_names;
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
    holeHeadings(pegs, word("how_many")),
    ...notes.colours.map(({ colour }) => line(colour, pegs, isFixed)),
  ]);
  const spots = hint?.notes ?? [];
  all("#notes .line").forEach((each, i) => mark(each, notes.colours[i], notes, spots, isFixed));
  all("#notes .headings > :last-child")[0].textContent = word(
    hint?.imagined ? "supposing" : "how_many",
  );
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
 * @param {string} last
 */
export const holeHeadings = (pegs, last) =>
  make(
    "div",
    { class: "headings", "aria-hidden": true },
    make("span"),
    ...upTo(pegs).map((hole) => make("span", {}, holeLabel(hole, pegs))),
    make("span", {}, last),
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
  const count = { "aria-label": word("how_many_of", values), tabindex: -1 };
  return make(
    "div",
    { class: "line", "data-of": colour },
    make("button", name, peg(colour)),
    ...cells,
    make("select", count),
  );
}

/**
 * @param {HTMLElement} line
 * @param {ColourNotes} notes
 * @param {NotesView} whole
 * @param {LitNote[]} spots
 * @param {boolean} isFixed
 */
function mark(line, { colour, cells, own, given, count }, { counts }, spots, isFixed) {
  const [name, ...places] = all(":scope > *", line);
  name.setAttribute("aria-pressed", String(cells.every((cell) => cell === "out")));
  places.forEach((place, i) => {
    const spot = spots.findLast((each) => each.colour === colour && each.place === i);
    place.classList.toggle("own", own[i]);
    place.dataset.role = spot?.role ?? "";
    if (place instanceof HTMLSelectElement) {
      place.disabled = isFixed || given[i];
      return choose(place, counts, count);
    }
    place.setAttribute("aria-disabled", String(isFixed || given[i]));
    place.dataset.state = spot?.state ?? cells[i];
    const values = { colour: names[colour], number: i + 1 };
    place.setAttribute("aria-label", word(CELL_WORDS[cells[i]], values));
  });
}

/**
 * @param {HTMLSelectElement} select
 * @param {Option[]} options
 * @param {Option} chosen What follows from the notes may be a range that is not on offer.
 */
function choose(select, options, chosen) {
  const isOffered = options.some(({ value }) => value === chosen.value);
  const listed = isOffered ? options : [...options, chosen];
  redraw(select, listed, () => listed.map(({ value, label }) => make("option", { value }, label)));
  select.value = chosen.value;
}
