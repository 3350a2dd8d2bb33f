// The pieces that both the board and the panels draw: pegs, answers, figures and charts.

import { all, make, upTo } from "./dom.js";

/** @import { Chart, RowView, Tile } from "../messages" */

/** @param {string} colour */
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
  return make("span", { class: "marks" }, ...kinds.map((kind) => make("i", { class: kind })));
}

/**
 * As "2×●", so that a count is never taken for a peg's number.
 * @param {number[]} answer
 */
export const tally = ([exact, partial]) => `${exact}×● ${partial}×○`;

/**
 * @param {number} pegs
 * @param {RowView["answer"]} answer
 */
export function answerParts(pegs, answer) {
  const [exact, partial] = answer ?? [0, 0];
  return [
    marks(pegs, exact, partial),
    // Of no language, since a Chinese font draws the dot and the ring twice as wide.
    make("span", { class: "counts", lang: "zxx" }, answer ? tally(answer) : "?"),
  ];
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

/** @param {import("../messages").RankedGuess} guess */
export const ranked = ({ code, verdict, detail }) => [
  codePicture(code),
  make("span", {}, make("b", {}, verdict), " ", make("small", {}, detail)),
];

/** @param {Tile} tile */
export const tile = ({ label, value }) =>
  make("div", { class: "tile" }, make("dt", {}, label), make("dd", {}, value));

/** @param {Tile[]} tiles */
export const figures = (tiles) => make("dl", { class: "figures" }, ...tiles.map(tile));

/** @param {Chart} data */
export function chart({ caption, bars }) {
  const top = Math.max(1, ...bars.map((bar) => bar.value));
  const columns = bars.map(({ label, value, shown, marked }) => {
    const parts = [make("b", {}, shown), make("i"), make("small", {}, label)];
    const column = make("span", { class: marked && "marked" }, ...parts);
    column.style.setProperty("--share", String(value / top));
    return column;
  });
  const spoken = bars.map((bar) => bar.spoken).join("; ");
  const picture = make("div", { class: "bars", role: "img", "aria-label": spoken }, ...columns);
  return make("figure", {}, make("figcaption", {}, caption), bars.length > 0 && picture);
}
