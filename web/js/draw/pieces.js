// The pieces that both the board and the panels draw: pegs, answers, figures and charts.

import { all, make, upTo } from "../platform/dom.js";

/** @import { Chart, RowView, Tile } from "../protocol" */

const CROWDED_CHART = 14;

/** @param {string | number} colour */
export const peg = (colour) =>
  /** @type {HTMLElement} */ (all(`#palette [data-colour="${colour}"]`)[0].cloneNode(true));

/** @param {Pick<RowView, "guess" | "label">} code */
export const codePicture = ({ guess, label }) =>
  make("span", { class: "code", role: "img", "aria-label": label }, ...[...guess].map(peg));

/**
 * Dots, then rings, then dashes.
 * @param {number} pegs
 * @param {number} exact
 * @param {number} partial
 */
export function marks(pegs, exact, partial) {
  const kinds = upTo(pegs).map((i) => (i < exact ? "exact" : i < exact + partial && "partial"));
  const grid = make("span", { class: "marks" }, ...kinds.map((kind) => make("i", { class: kind })));
  grid.style.setProperty("--across", String(Math.ceil(pegs / 2)));
  return grid;
}

/**
 * @param {number} pegs
 * @param {RowView["answer"]} answer
 */
export function answerParts(pegs, answer) {
  const [exact, partial] = answer ?? [0, 0];
  const counts = make("span", { class: "counts" }, answer ? `${exact}, ${partial}` : "?");
  return [marks(pegs, exact, partial), counts];
}

/**
 * A row to look at and not to play with.
 * @param {RowView} row
 * @param {number} index
 */
export const rowPicture = (row, index) =>
  make(
    "div",
    { class: "played", role: "img", "aria-label": row.label },
    make("span", { class: "number" }, String(index + 1)),
    make("span", { class: "code" }, ...[...row.guess].map(peg)),
    make("span", { class: "answer" }, ...answerParts(row.guess.length, row.answer)),
  );

/** @param {Tile} tile */
export const tile = ({ label, value }) =>
  make("div", { class: "tile" }, make("dt", {}, label), make("dd", {}, value));

/** @param {Tile[]} tiles */
export const figures = (tiles) => make("dl", { class: "figures" }, ...tiles.map(tile));

/** @param {Chart} data */
export function chart({ caption, axis, bars }) {
  const top = Math.max(1, ...bars.map((bar) => bar.value));
  const columns = bars.map(({ label, value, shown, marked }) => {
    const count = make("b", {}, shown);
    const column = make("span", { class: marked && "marked" }, count, make("i"), label);
    column.style.setProperty("--share", String(value / top));
    return column;
  });
  const isCrowded = bars.length > CROWDED_CHART - (top > 999 ? 4 : 0) && top > 99;
  const picture = make(
    "div",
    {
      class: `bars ${axis ? "" : "plain"} ${axis && isCrowded ? "crowded" : ""}`,
      role: "img",
      "aria-label": bars.map((bar) => bar.spoken).join("; "),
    },
    axis && make("span", { class: "axis" }, axis),
    ...columns,
  );
  return make("figure", {}, make("figcaption", {}, caption), bars.length > 0 && picture);
}
