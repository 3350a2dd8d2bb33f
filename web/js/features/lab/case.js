// An example or a failing case, in pegs.

import { make } from "../../platform/dom.js";
import { answerParts, peg } from "../../platform/pieces.js";
import { state } from "../../state.js";

/** @import { CaseLine } from "../../messages" */

/** @param {CaseLine[]} lines */
export const casePicture = (lines) =>
  lines.length > 0 && make("dl", { class: "slab wood keyed case" }, ...lines.flatMap(caseLine));

/** @param {CaseLine} line */
function caseLine({ label, code, answer, printed, spoken }) {
  const [exact, partial] = answer;
  const holes = Math.max(state.view.board.size.pegs, exact + partial);
  const [well, ...counts] = answer.length ? answerParts(holes, answer) : [];
  const picture = make(
    "span",
    { role: "img", "aria-label": spoken },
    code && make("span", { class: "code" }, ...[...code].map(peg)),
    well && make("span", { class: "answer" }, well, ...(printed ? [] : counts)),
  );
  return [
    make("dt", {}, label),
    make("dd", {}, spoken && picture, printed && make("code", {}, printed)),
  ];
}
