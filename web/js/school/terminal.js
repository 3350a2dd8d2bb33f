// The escape codes that programs print: colours, clearing the screen, and `show`'s pegs.

/* eslint-disable no-control-regex */

import { make } from "../platform/dom.js";
import { marks, peg } from "../platform/pieces.js";
import { prerendered } from "../platform/prerendered.js";

/** @typedef {(counts: {exact: number, partial: number}) => string} NameAnswer */
/** @typedef {{color?: string, backgroundColor?: string, fontWeight?: string}} Style */

export const CLEARS = /\x1b\[[23]J|\x1b\[[01;]*H\x1b\[0?J|\x1bc/;
export const ERASES_THE_LINE = /^\x1b\[[02]?K$/;
/** Splits text round its line ends and its codes. */
export const CODES =
  /(\r?\n|\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)?|\x1b[(#]?.?|[\0-\x08\v-\x1f])/;
export const UNFINISHED = /(\x1b(\[[0-?]{0,40})?|\r)$/;

// In the order of their codes. Black and white must both show in either theme.
const COLOURS = [
  "var(--ink)",
  "var(--warning)",
  "var(--green)",
  "var(--yellow)",
  "var(--blue)",
  "var(--keyword)",
  "var(--accent)",
  "var(--soft)",
];
const [BOLD, NOT_BOLD, OTHER_COLOUR] = [1, 22, 8];
/** By a code's tens: 31 and 91 are red text, and 41 and 101 a red background. */
const PARTS = /** @type {Record<number, keyof Style>} */ ({
  3: "color",
  9: "color",
  4: "backgroundColor",
  10: "backgroundColor",
});

/**
 * @param {Style} style
 * @param {string} code Any but a colour code changes nothing.
 * @returns {Style}
 */
export function restyled(style, code) {
  const numbers = /^\x1b\[([\d;]*)m$/.exec(code)?.[1].split(";").map(Number) ?? [];
  for (let number; (number = numbers.shift()) !== undefined;) {
    const part = PARTS[Math.floor(number / 10)];
    if (number === 0) style = {};
    if (number === BOLD || number === NOT_BOLD)
      style = { ...style, fontWeight: number === BOLD ? "bold" : "" };
    if (!part) continue;
    style = { ...style, [part]: COLOURS[number % 10] ?? "" };
    // `38;5;n` and `38;2;r;g;b` name colours that are not shown.
    if (number % 10 === OTHER_COLOUR) numbers.splice(0, numbers[0] === 5 ? 2 : 4);
  }
  return style;
}

/**
 * @param {string} text
 * @param {Style} style
 */
export function styled(text, style) {
  if (!Object.values(style).some(Boolean)) return text;
  const span = make("span", {}, text);
  Object.assign(span.style, style, style.backgroundColor && { color: "var(--card)" });
  return span;
}

/**
 * @param {string} code From show.py. Any other has no picture.
 * @param {NameAnswer} nameAnswer
 */
export function pictureIn(code, nameAnswer) {
  const pegs = /^\x1b\]code;([1-9A]{2,7})\x07$/.exec(code)?.[1].split("");
  if (pegs) {
    const name = pegs.map((colour) => prerendered.colour_names[colour]).join(", ");
    return make("span", { class: "code", role: "img", "aria-label": name }, ...pegs.map(peg));
  }
  const [exact, partial] = /^\x1b\]answer;(\d),(\d)\x07$/.exec(code)?.slice(1).map(Number) ?? [];
  if (exact === undefined) return undefined;
  const attributes = {
    class: "wood",
    role: "img",
    "aria-label": nameAnswer({ exact, partial }),
  };
  return make("span", attributes, marks(Math.max(4, exact + partial), exact, partial));
}
