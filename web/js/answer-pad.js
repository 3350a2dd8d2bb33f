// Where the player answers the computer's guess: two counts, by tap or by digits.

import { all, byId, make, redraw, upTo } from "./dom.js";

/**
 * @typedef {{row: number, counts: (number | null)[]}} Pad The exact and partial counts so far.
 * @typedef {{kind: "count", which: number, value: number}} CountEdit
 */

const NAMES = ["exact", "partial"];

/**
 * @param {number} row
 * @returns {Pad}
 */
export const emptyPad = (row) => ({ row, counts: [null, null] });

/**
 * The first digit typed is the exact count, the second the partial, and a third starts again.
 * @param {Pad} pad
 * @param {number} digit
 * @returns {Pad}
 */
export function typed({ row, counts: [exact, partial] }, digit) {
  return { row, counts: exact !== null && partial === null ? [exact, digit] : [digit, null] };
}

/**
 * @param {Pad | null} pad
 * @param {number} pegs
 */
export function drawPad(pad, pegs) {
  byId("pad").hidden = !pad;
  if (!pad) return;
  redraw(byId("pad"), pegs, () => NAMES.map((name, which) => countRow(name, which, pegs)));
  for (const button of all("#pad button")) {
    const chosen = pad.counts[Number(button.dataset.which)] === Number(button.dataset.count);
    button.setAttribute("aria-pressed", String(chosen));
  }
}

/**
 * @param {string} name
 * @param {number} which
 * @param {number} pegs
 */
function countRow(name, which, pegs) {
  const buttons = upTo(pegs + 1).map((count) => {
    const attributes = {
      "data-which": which,
      "data-count": count,
      "aria-label": `${count} ${name}`,
    };
    return make("button", attributes, String(count));
  });
  const mark = make("span", { class: "marks" }, make("i", { class: name }));
  return make("div", {}, make("span", {}, mark, ` ${name}`), ...buttons);
}
