// Where the player gives an answer: two counts.

import { all, byId, make, redraw, upTo } from "../../platform/dom.js";
import { prerendered, word } from "../../platform/prerendered.js";

const NAMES = /** @type {const} */ (["exact", "partial"]);

/**
 * @param {import("../draft.js").Pad | null} pad
 * @param {import("../../messages").View} view
 */
export function drawPad(pad, { board: { size, rows } }) {
  const { pegs } = size;
  byId("pad").hidden = !pad;
  if (!pad) return;
  redraw(byId("pad"), pegs, () => NAMES.flatMap((name, which) => countRow(name, which, pegs)));
  for (const button of all("#pad button")) {
    const which = Number(button.dataset.which);
    // In a row that is being corrected, a count stays as it was until another is chosen.
    const count = pad.counts[which] ?? rows[pad.row]?.answer?.[which];
    button.setAttribute("aria-pressed", String(count === Number(button.dataset.count)));
  }
}

/**
 * @param {typeof NAMES[number]} name
 * @param {number} which
 * @param {number} pegs
 */
function countRow(name, which, pegs) {
  const buttons = upTo(pegs + 1).map((count) => {
    const attributes = {
      "data-which": which,
      "data-count": count,
      "aria-label": prerendered.count_labels[which][count],
    };
    return make("button", attributes, String(count));
  });
  const mark = make("span", { class: "marks" }, make("i", { class: name }));
  return [make("span", {}, mark, " ", word(name)), make("div", {}, ...buttons)];
}
