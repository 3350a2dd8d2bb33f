// The pages that are made to be printed: puzzles with their key, the handout and the guide.

import { codePicture, peg, rowPicture, sizeFor } from "../../platform/pieces.js";
import { drawn } from "../../platform/words.js";
import { withPlainDigits } from "../../platform/digits.js";
import { all, make, redraw, upTo } from "../../platform/dom.js";
import { prerendered, word } from "../../platform/prerendered.js";
import { go } from "../../router.js";
import { button, paragraph, picker, say } from "./parts.js";

/** @import { Comparison, Guide, HandoutExercise, LabPage, Paper, PaperPuzzle, Plan, Tile } from "../../messages" */

/**
 * @param {() => void} onPrint
 * @param {HTMLElement[]} controls
 */
const toolbar = (onPrint, ...controls) =>
  make("div", { class: "run-bar" }, button("print", onPrint, "primary"), ...controls);

/**
 * @param {string} title
 * @param {Guide} guide
 */
export function guidePage(title, guide) {
  const { checklist_title, checklist, notes, marking, plans, worksheet, comparisons } = guide;
  const start = [
    make("h2", {}, title),
    make("h3", {}, checklist_title),
    make("ol", { class: "checklist" }, ...checklist.map((item) => make("li", {}, item))),
    ...notes.map((note) => make("p", {}, note)),
  ];
  const tables = [make("h2", {}, worksheet), ...comparisons.flatMap(comparison)];
  const link = make("a", { class: "button", href: `#/${marking.route}` }, marking.label);
  return [
    toolbar(print, link),
    make("article", { class: "card sheet" }, ...start),
    ...plans.map(lessonPlan),
    make("article", { class: "card sheet worksheet" }, ...tables),
  ];
}

/** @param {HandoutExercise[]} exercises */
export const handoutPage = (exercises) => [
  toolbar(print),
  ...exercises.map(({ title, starter, steps }) =>
    make(
      "article",
      { class: "card sheet plan handout" },
      make("h2", {}, title),
      make("pre", {}, starter.replaceAll("\n\n\n", "\n\n").trimEnd()),
      ...steps.flatMap(({ label, task }) => [make("h3", {}, `☐ ${label}`), ...task.map(paragraph)]),
    ),
  ),
];

/** @param {Plan} plan */
const lessonPlan = ({ title, aim, stages, notes }) =>
  make(
    "article",
    { class: "card sheet plan" },
    make("h2", {}, title),
    make("p", {}, aim),
    make("dl", { class: "stages" }, ...stages.flatMap(term)),
    make("dl", { class: "plan-notes" }, ...notes.map((note) => make("div", {}, ...term(note)))),
  );

/** @param {Tile} tile */
const term = ({ label, value }) => [make("dt", {}, label), make("dd", {}, value)];

/** @param {Comparison} data */
const comparison = ({ title, headings, pairs }) => [
  make("h3", {}, title),
  make(
    "table",
    {},
    make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading))),
    ...pairs.map(({ label, value }) =>
      make("tr", {}, make("td", {}, label), make("td", {}, value)),
    ),
  ),
];

/** A teacher who prints no answers for one sheet wants none for the next. */
let isKeyWanted = true;

/**
 * @param {HTMLElement} page
 * @param {Paper} first
 * @param {HTMLElement} status
 * @returns {(page: LabPage) => void} To be given each sheet that follows.
 */
export function openPaper(page, first, status) {
  let shown = first;
  /** @type {number | undefined} A sheet that was asked for and is to be printed when it comes. */
  let toPrint;
  const field = make("input", { inputmode: "numeric" });
  const typed = () => withPlainDigits(field.value).trim();
  field.addEventListener("change", () => go(`${shown.another}/${typed()}`));
  field.addEventListener("input", () => (toPrint = undefined));
  const withKey = make("input", { type: "checkbox", checked: isKeyWanted });
  const [pickers, sheets] = [make("div", { class: "in-line" }), make("div", { class: "in-line" })];
  withKey.addEventListener("change", () => {
    isKeyWanted = withKey.checked;
    all(".key", sheets)[0].hidden = !isKeyWanted;
  });

  /** @param {Paper} paper */
  function draw(paper) {
    shown = paper;
    field.value = String(paper.sheet);
    redraw(pickers, paper.choices, () => paper.choices.map((choice) => picker(choice)));
    sheets.replaceChildren(...sheetAndKey(paper));
    if (toPrint === paper.sheet) print();
    toPrint = undefined;
  }

  function printWhatWasAskedFor() {
    if (Number(typed()) === shown.sheet) print();
    else toPrint = Number(typed());
  }

  const controls = toolbar(
    printWhatWasAskedFor,
    button("new_puzzles", () => go(shown.another)),
    pickers,
    make("label", { class: "lab-picker" }, make("span", {}, say("sheet")), field),
    make("label", { class: "switch" }, make("b", {}, say("with_key")), withKey),
  );
  // A message above the controls would move them from under a finger.
  page.append(controls, status, sheets);
  draw(first);
  return ({ paper }) => paper && draw(paper);
}

/** @param {Paper} paper */
function sheetAndKey({ heading, key_heading, key_note, instructions, colours, puzzles }) {
  sizeFor(document.body, puzzles[0].secret.guess.length);
  const sheet = make(
    "article",
    { class: "card sheet" },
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
    { class: "card sheet key", hidden: !isKeyWanted },
    make("h2", {}, key_heading),
    make("p", {}, key_note),
    make("div", { class: "solutions" }, ...puzzles.map(solution)),
  );
  return [sheet, key];
}

/**
 * @param {PaperPuzzle} data
 * @param {string} colours
 */
function puzzle({ title, rows, code }, colours) {
  const holes = upTo(rows[0].guess.length);
  const blanks = make(
    "span",
    { class: "pegs" },
    ...holes.map(() => make("span", {}, make("span", { class: "blank" }))),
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
      { class: "slab wood keyed clues" },
      ...rows.map(rowPicture),
      make("div", { class: "row" }, make("span", { class: "number" }, "?"), blanks),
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
