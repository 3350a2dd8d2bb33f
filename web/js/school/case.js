// An example or a failing case, in pegs.

import { make } from "../platform/dom.js";
import { answerParts, peg, sizeFor } from "../platform/pieces.js";

/** @import { CaseLine } from "../messages" */

const USUAL_PEGS = 4;

/** @param {CaseLine[]} lines */
export function casePicture(lines) {
  const pegs = Math.max(0, ...lines.map(({ code }) => code.length)) || USUAL_PEGS;
  const drawn = lines.flatMap((line) => caseLine(line, pegs));
  return lines.length > 0 && make("dl", { class: "slab wood keyed case" }, ...drawn);
}

/**
 * @param {CaseLine} line
 * @param {number} pegs
 */
function caseLine({ label, code, answer, printed, spoken }, pegs) {
  const [exact, partial] = answer;
  const holes = Math.max(pegs, exact + partial);
  const [well, ...counts] = answer.length ? answerParts(holes, answer) : [];
  if (well) sizeFor(well, holes);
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
