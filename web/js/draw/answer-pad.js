// Where the player gives an answer: two counts.

import { all, byId, make, redraw, upTo } from "../platform/dom.js";
import { prerendered, word } from "../platform/prerendered.js";

const NAMES = /** @type {const} */ (["exact", "partial"]);

/**
 * @param {import("../input/draft.js").Pad | null} pad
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
  return make("div", {}, make("span", {}, mark, " ", word(name)), ...buttons);
}
