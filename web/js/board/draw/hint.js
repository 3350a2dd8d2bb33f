// A hint: its card, and the rows, pegs and holes that it lights on the board.

import { all, byId, make, redraw } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { peg } from "../../platform/pieces.js";
import { drawn, namesAHole } from "../../platform/words.js";
import { openPane } from "../../state.js";

/** @import { State } from "../../state.js" */

/** Rows of the board and of the notes together. */
const MOST_WITH_ROOM_TO_SPARE = 10;

/** @param {State} state */
export const hintOnShow = ({ walk, view, isHintClosed }) =>
  walk ? walk.steps[walk.index].hint : isHintClosed ? null : view.coach.hint;

/** @param {State} state */
export function drawHint(state) {
  const { walk, status, pad, changedRow } = state;
  const hint = hintOnShow(state);
  byId("hint").hidden = !hint;
  byId("take-hint").hidden = !hint?.take;
  byId("app").classList.toggle("hinting", !!hint);
  byId("app").classList.toggle("concluding", !!hint?.conclusion.length);
  byId("app").classList.toggle("stuck", !!hint && !hint.take && !walk);
  byId("app").classList.toggle("supposing", !!hint?.supposes);
  if (hint) {
    const isAStep = walk && walk.index < walk.steps.length - 1;
    const place =
      isAStep && word("step_of", { step: walk.index + 1, steps: walk.steps.length - 1 });
    byId("hint-name").textContent = hint.name;
    byId("hint-number").textContent = place || "";
    byId("take-hint").textContent = hint.take;
    redraw(byId("hint-lines"), hint.lines, () =>
      hint.lines.map((line) => make("p", {}, ...drawn(line))),
    );
    redraw(byId("hint-conclusion"), hint.conclusion, () => drawn(hint.conclusion));
  }

  const beingChanged = pad?.row ?? changedRow;
  const usual =
    beingChanged === undefined ? (hint?.rows ?? state.view.board.highlight) : [beingChanged];
  const isOverruled = !!status.highlight?.length;
  // Every row of a puzzle is a clue, so where there is room none makes way.
  const { board, coach } = state.view;
  const keepsAll = coach.pane_opens === "if there is room" && state.room === "tall";
  const isPacked = board.rows.length + board.size.colours >= MOST_WITH_ROOM_TO_SPARE;
  byId("app").classList.toggle("packed", keepsAll && isPacked && openPane() === "notes");
  highlightRows((isOverruled && status.highlight) || usual, keepsAll);
  const [explained] = status.showsMarks ? (status.highlight ?? []) : [];
  const marks = state.view.board.rows[explained]?.marks ?? [];
  const scored = marks.map((mark, hole) => ({ row: explained, hole, state: mark }));
  lightPegs(isOverruled ? scored : (hint?.pegs ?? []), (!isOverruled && hint?.ghosts) || "");
  byId("hint-lesson").hidden = !hint?.lesson || (!!walk && state.room !== "wide");
  byId("hint-lesson").setAttribute("href", `#/${hint?.lesson}/from/${state.view.address}`);
  const sentences = [status.message, ...(hint ? [...hint.lines, hint.conclusion] : [])];
  byId("board").classList.toggle("labelled", sentences.some(namesAHole));
}

/**
 * @param {number[]} rows
 * @param {boolean} keepsAll Otherwise only these are sure to stay in view.
 */
function highlightRows(rows, keepsAll) {
  all("#played > li").forEach((row, i) => row.classList.toggle("cited", rows.includes(i)));
  const kept = Math.min(all("#played > li").length, keepsAll ? Infinity : rows.length || 1);
  byId("board").style.setProperty("--rows-kept", String(kept));
  // When the board scrolls, cited rows stack up at its edges, and so none is ever hidden.
  all("#played > .cited").forEach((row, i, cited) => {
    row.style.setProperty("--cited-above", String(i));
    row.style.setProperty("--cited-below", String(cited.length - 1 - i));
  });
}

/**
 * @param {{row: number, hole: number, state: string}[]} spots
 * @param {string} ghosts
 */
function lightPegs(spots, ghosts) {
  all("#played > li").forEach((row, index) => {
    all(".pegs > *", row).forEach((place, hole) => {
      const spot = spots.find((each) => each.row === index && each.hole === hole);
      if (spot) place.dataset.lit = spot.state;
      else delete place.dataset.lit;
    });
  });
  all("#secret .imagined").forEach((place, hole) => {
    const colour = ghosts[hole] ?? "0";
    redraw(place, colour, () => [colour !== "0" && peg(colour)]);
  });
}
