// The pages that are made to be printed: a sheet of puzzles with its key, and the teacher's guide.

import { codePicture, peg, rowPicture } from "../draw/pieces.js";
import { drawn } from "../draw/words.js";
import { withPlainDigits } from "../platform/digits.js";
import { make, upTo } from "../platform/dom.js";
import { prerendered, word } from "../platform/prerendered.js";
import { go } from "../router.js";
import { button, picker, say } from "./parts.js";

/** @import { Guide, Paper, PaperPuzzle } from "../protocol" */

/** @param {HTMLElement[]} controls */
const toolbar = (...controls) =>
  make(
    "div",
    { class: "run-bar" },
    button("print", () => print(), "primary"),
    ...controls,
  );

/**
 * @param {string} title
 * @param {Guide} guide
 */
export function guidePage(title, { notes, plans }) {
  const sections = plans.flatMap(({ title, aim, stages }) => [
    make("h3", {}, title),
    make("p", {}, aim),
    make(
      "dl",
      { class: "stages" },
      ...stages.flatMap(({ label, value }) => [make("dt", {}, label), make("dd", {}, value)]),
    ),
  ]);
  const parts = [make("h2", {}, title), ...notes.map((note) => make("p", {}, note)), ...sections];
  return [toolbar(), make("article", { class: "sheet" }, ...parts)];
}

/** @param {Paper} paper */
export function paperPage({
  choices,
  another,
  heading,
  key_heading,
  key_note,
  sheet: number,
  instructions,
  colours,
  puzzles,
}) {
  const sheet = make(
    "article",
    { class: "sheet" },
    make("header", {}, make("h2", {}, heading), make("p", { class: "pupil" }, say("name"))),
    make("p", {}, instructions),
    make(
      "p",
      { class: "named-pegs" },
      ...[...colours].map((colour) =>
        make("span", {}, peg(colour), prerendered.colour_names[colour]),
      ),
    ),
    make("div", { class: "puzzles" }, ...puzzles.map((each) => puzzle(each, colours))),
  );
  const key = make(
    "article",
    { class: "sheet key" },
    make("h2", {}, key_heading),
    make("p", {}, key_note),
    make("div", { class: "solutions" }, ...puzzles.map(solution)),
  );
  const field = make("input", { inputmode: "numeric", value: number });
  field.onchange = () => go(`${another}/${withPlainDigits(field.value).trim()}`);
  const withKey = make("input", { type: "checkbox", checked: true });
  withKey.onchange = () => (key.hidden = !withKey.checked);
  return [
    toolbar(
      button("new_puzzles", () => go(another)),
      ...choices.map((choice) => picker(choice)),
      make("label", { class: "lab-picker" }, make("span", {}, say("sheet")), field),
      make("label", { class: "switch" }, make("b", {}, say("with_key")), withKey),
    ),
    sheet,
    key,
  ];
}

/**
 * @param {PaperPuzzle} data
 * @param {string} colours
 */
function puzzle({ title, rows, code }, colours) {
  const holes = upTo(rows[0].guess.length);
  const blanks = make(
    "span",
    { class: "code" },
    ...holes.map(() => make("span", { class: "blank" })),
  );
  const headings = ["", ...holes.map((hole) => String(hole + 1)), word("how_many")];
  const notes = make(
    "table",
    { "aria-hidden": true },
    make("tr", {}, ...headings.map((text) => make("th", {}, text))),
    ...[...colours].map((colour) =>
      make("tr", {}, make("td", {}, peg(colour)), ...headings.slice(1).map(() => make("td"))),
    ),
  );
  return make(
    "section",
    {},
    make("h3", {}, title),
    make(
      "div",
      { class: "clues" },
      ...rows.map(rowPicture),
      make("div", { class: "played" }, make("span", { class: "number" }, "?"), blanks),
    ),
    notes,
    make("p", { class: "app-code" }, say("play_it", { code })),
  );
}

/** @param {PaperPuzzle} data */
const solution = ({ title, secret, steps }) =>
  make(
    "section",
    {},
    make("h3", {}, title, " ", codePicture(secret)),
    make("ol", {}, ...steps.map((step) => make("li", {}, ...drawn(step)))),
  );
