// The pieces that both the board and the panels draw: pegs, answers, figures and charts.

import { all, byId, make, upTo } from "./dom.js";

/** @import { Chart, RowView, Tile } from "../messages" */

/** @param {string} colour With 0 for a peg that may not be seen. */
export const pegOrCover = (colour) =>
  colour === "0" ? make("span", { class: "cover" }, "?") : peg(colour);

/** @param {string} colour */
export function peg(colour) {
  const original = all(`#palette [data-colour="${colour}"]`)[0];
  const copy = /** @type {HTMLElement} */ (original.cloneNode(true));
  copy.classList.remove("dim");
  return copy;
}

/** @param {string} name Of a symbol in sprites.html. */
export function icon(name) {
  const copy = /** @type {Element} */ (all("#level-picker .icon")[0].cloneNode(true));
  copy.children[0].setAttribute("href", `#icon-${name}`);
  return copy;
}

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
 * The marks, and the same as two numbers.
 * @param {number} pegs
 * @param {RowView["answer"]} answer Null while it is awaited.
 */
export function answerParts(pegs, answer) {
  const [exact, partial] = answer ?? [0, 0];
  const counts = [exact, partial].map((count) =>
    make("b", { class: !count && "zero", "aria-hidden": true }, answer ? String(count) : "?"),
  );
  const well = marks(pegs, exact, partial);
  well.classList.toggle("awaited", !answer);
  return [well, ...counts];
}

/**
 * Rows and marks take their sizes from these.
 * @param {HTMLElement} element
 * @param {number} pegs
 */
export function sizeFor(element, pegs) {
  element.style.setProperty("--pegs", String(pegs));
  element.style.setProperty("--across", String(Math.max(2, Math.ceil(pegs / 2))));
}

/** @param {string} code */
export const holes = (code) =>
  make("span", { class: "pegs" }, ...[...code].map((colour) => make("span", {}, peg(colour))));

/**
 * A row to look at and not to play with.
 * @param {RowView} row
 * @param {number} index
 */
export const rowPicture = (row, index) =>
  make(
    "div",
    { class: "row", role: "img", "aria-label": row.label },
    make("span", { class: "number" }, String(index + 1)),
    holes(row.guess),
    make("span", { class: "answer" }, ...answerParts(row.guess.length, row.answer)),
  );

/**
 * The uncovered secret and the counts' headings, to stand over such rows.
 * @param {string} secret
 */
export function topRow(secret) {
  const [lock, , headings] = all("#secret-row > *").map((part) => part.cloneNode(true));
  return make("div", { class: "row top open", "aria-hidden": true }, lock, holes(secret), headings);
}

/** @param {import("../messages").RankedGuess} guess */
export const ranked = ({ code, verdict, detail }) => [
  codePicture(code),
  make("b", {}, verdict),
  " ",
  make("small", {}, detail),
];

/** @param {Tile} tile */
export const tile = ({ label, value }) =>
  make("div", {}, make("dt", {}, label), " ", make("dd", {}, value));

/** @param {Tile[]} tiles */
export const figures = (tiles) => make("dl", { class: "figures" }, ...tiles.map(tile));

/**
 * @param {Chart} data
 * @param {(label: string) => Node | string} drawLabel
 */
export function chart({ caption, bars }, drawLabel = (label) => label) {
  const top = Math.max(1, ...bars.map((bar) => bar.value));
  const columns = bars.map(({ label, value, shown, marked }) => {
    const parts = [
      make("b", {}, value > 0 && shown),
      make("i"),
      make("small", {}, drawLabel(label)),
    ];
    const column = make("span", { class: marked && "marked" }, ...parts);
    column.style.setProperty("--share", String(value / top));
    return column;
  });
  const spoken = bars.map((bar) => bar.spoken).join("; ");
  const picture = make("div", { class: "bars", role: "img", "aria-label": spoken }, ...columns);
  return make("figure", {}, make("figcaption", {}, caption), bars.length > 0 && picture);
}

/** @param {import("../messages").Curve} data */
export function curve({ values, spoken }) {
  const picture = /** @type {Element} */ (byId("curve", HTMLTemplateElement).content.children[0]);
  const copy = /** @type {SVGElement} */ (picture.cloneNode(true));
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, i) => [
    (100 * i) / Math.max(1, values.length - 1),
    high > low ? (100 * (high - value)) / (high - low) : 50,
  ]);
  const [area, line, latest] = copy.children;
  area.setAttribute("points", `0,100 ${points.join(" ")} 100,100`);
  line.setAttribute("points", points.join(" "));
  latest.setAttribute("points", `${points.at(-1)} ${points.at(-1)}`);
  copy.setAttribute("aria-label", spoken);
  return copy;
}
