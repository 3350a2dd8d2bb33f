// Draw the board: the secret, the played rows, the empty rows and the palette.

import { numberOf } from "../draft.js";
import { all, byId, make, redraw, redrawEach, upTo } from "../../platform/dom.js";
import { answerParts, peg, pegOrCover, sizeFor } from "../../platform/pieces.js";
import { prerendered, word } from "../../platform/prerendered.js";

/** @import { RowView, View } from "../../messages" */

const [TINY_BOARD, SHORT_BOARD] = [6, 9];
const MOST_ROOMY_COLOURS = 8;
const MOST_HOLES_NAMED = 5;
const UNSPOKEN = { "aria-hidden": true };
const names = prerendered.colour_names;

/**
 * @param {View} view
 * @param {View | undefined} before The same game a moment ago, to animate what is new.
 * @param {boolean} hasDraftRow
 */
export function drawBoard(view, before, hasDraftRow) {
  const { size, secret, secret_label, rows, input, drafts_secret } = view.board;
  measure(view);
  byId("secret-row").classList.toggle("open", !secret.includes("0"));
  byId("secret").setAttribute("aria-label", secret_label);
  redraw(byId("secret"), secret, () =>
    [...secret].map((colour, hole) =>
      secretHole(colour, holeLabel(hole, size.pegs), before?.board.secret[hole] === "0"),
    ),
  );
  const [canCopy, canFix] = [input === "code", view.actions.includes("answer")];
  redrawEach(
    byId("played"),
    rows.map((row, index) => ({ row, index, canCopy, canFix })),
    (item) => playedRow(item, !!before && !before.board.rows[item.index]?.answer),
  );

  const isSetting = drafts_secret && input === "code";
  const used = rows.length + Number(hasDraftRow && input === "code" && !isSetting);
  byId("board").classList.toggle("setting", isSetting);
  // With no draft row to hold focus, the keyboard still needs a way to scroll the board.
  byId("rows").tabIndex = canCopy ? -1 : 0;
  byId("secret-row").hidden = isSetting && !rows.length;
  const unplayed = upTo(size.rows).map((index) => ({ index, pegs: size.pegs }));
  redrawEach(byId("empty-rows"), unplayed.slice(used), emptyRow);
  drawColours(view);
}

/**
 * Tell the styles what they size the rows by.
 * @param {View} view
 */
function measure({ board: { size, rows, is_shown, counts_rows }, coach }) {
  sizeFor(document.body, size.pegs);
  byId("app").dataset.pegs = String(size.pegs);
  document.body.style.setProperty("--colours", String(size.colours));
  document.body.style.setProperty("--rows", String(size.rows));
  byId("board").style.setProperty("--played", String(rows.length));
  const classes = {
    boardless: !is_shown,
    short: size.rows < SHORT_BOARD,
    clued: coach.pane_opens === "if there is room",
    tiny: coach.leads && size.rows < TINY_BOARD,
    crowded: size.rows - rows.length < 3,
    counting: counts_rows,
    "many-colours": size.colours > MOST_ROOMY_COLOURS,
  };
  for (const [name, isOn] of Object.entries(classes)) byId("app").classList.toggle(name, isOn);
}

/** @param {View} view */
function drawColours({ board: { size }, coach: { crossed } }) {
  for (const button of all("#palette button")) {
    const colour = button.dataset.pick ?? "";
    button.hidden = numberOf(colour) > size.colours;
    button.title = crossed.includes(colour) ? word("crossed_out") : "";
  }
  for (const each of all("#played .peg, #palette .peg"))
    each.classList.toggle("dim", crossed.includes(each.dataset.colour ?? ""));
}

/**
 * @param {number} hole
 * @param {number} pegs
 */
export const holeLabel = (hole, pegs) =>
  pegs > MOST_HOLES_NAMED ? String(hole + 1) : word("hole_label", { number: hole + 1 });

/** Where keys reach the game, and Enter presses nothing but Check. */
export function focusGame() {
  byId("tray").focus({ preventScroll: true });
}

/** The rows scroll only once the empty ones have all gone, so the last is the one in play. */
export function showCurrentRow() {
  if (byId("board").matches(".held")) return;
  const [rows, spare] = [byId("rows"), byId("empty-rows").style];
  spare.minHeight = "";
  const hidden = rows.scrollHeight - rows.clientHeight;
  const height = all("#played > li")[0]?.getBoundingClientRect().height;
  if (hidden <= 1 || !height) return;
  // A little room is left under the last row, so that none is cut in half at the top.
  spare.minHeight = `${Math.ceil((hidden - 1) / height) * height - hidden}px`;
  rows.scrollTop = rows.scrollHeight;
}

/**
 * @param {string} colour
 * @param {string} name
 * @param {boolean} wasCovered
 */
function secretHole(colour, name, wasCovered) {
  const content = pegOrCover(colour);
  content.classList.toggle("flipped", wasCovered && colour !== "0");
  const imagined = make("span", { class: "imagined", hidden: colour !== "0" });
  const label = make("small", { class: "hole-label" }, name);
  return make("span", { class: "hole" }, imagined, content, label);
}

/**
 * @param {{row: RowView, index: number, canCopy: boolean, canFix: boolean}} item
 * @param {boolean} isNew
 */
function playedRow({ row, index, canCopy, canFix }, isNew) {
  const number = String(index + 1);
  const isWinning = row.answer?.[0] === row.guess.length;
  const pegs = [...row.guess].map((colour) => {
    const label = word("use_colour", { colour: names[colour] });
    return canCopy
      ? make("button", { "data-pick": colour, "aria-label": label, tabindex: -1 }, peg(colour))
      : make("span", {}, peg(colour));
  });
  const copyLabel = word("copy_row", { number });
  const copy = { "data-copy": row.guess, "aria-label": copyLabel, title: copyLabel };
  const fix = { "data-fix": index, "aria-label": word("fix_answer", { number }) };
  const explain = { "data-explain": index, "aria-label": word("explain_answer", { number }) };
  const onAnswer = row.answer && (canFix ? fix : explain);
  return make(
    "li",
    {
      class: `row ${isNew ? "answered" : ""} ${isWinning ? "winning" : ""}`,
      "aria-label": row.label,
    },
    // Not every screen reader speaks a list item's label.
    make("span", { class: "unseen" }, row.label),
    make(canCopy ? "button" : "span", { class: "number", ...(canCopy ? copy : UNSPOKEN) }, number),
    make("span", { class: "pegs" }, ...pegs),
    make(
      "span",
      { class: onAnswer === fix ? "answer fixable" : "answer" },
      ...answerParts(row.guess.length, row.answer),
      onAnswer && make("button", onAnswer),
    ),
    make("span", { class: "left" }, row.left),
    make("span", { class: "verdict" }),
  );
}

/** @param {{index: number, pegs: number}} row */
function emptyRow({ index, pegs }) {
  return make(
    "div",
    { class: "row empty" },
    make("span", { class: "number" }, String(index + 1)),
    make("span", { class: "pegs" }, ...upTo(pegs).map(() => make("span", { class: "hole" }))),
  );
}
