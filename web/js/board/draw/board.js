// Draw the board: the secret, the played rows, the draft row and the palette.

import { colourOf, numberOf } from "../draft.js";
import { all, byId, make, redraw, redrawEach, upTo } from "../../platform/dom.js";
import { answerParts, marks, peg, tally } from "../../platform/pieces.js";
import { prerendered, word } from "../../platform/prerendered.js";

/** @import { RowView, View } from "../../messages" */

const SHORT_BOARD = 9;
const [MOST_ROOMY_PEGS, MOST_ROOMY_COLOURS] = [6, 8];
const UNSPOKEN = { "aria-hidden": true };
const names = prerendered.colour_names;
const holes = all("#draft .hole");

/**
 * @param {View} view
 * @param {View | undefined} before The same game a moment ago, to animate what is new.
 * @param {boolean} isCompact
 */
export function drawBoard(view, before, isCompact) {
  const { pegs, colours, rows } = view.board.size;
  const [app, board] = [byId("app"), byId("board")];
  for (const [name, value] of Object.entries({
    pegs,
    colours,
    rows,
    played: view.board.rows.length || 1,
  })) {
    document.body.style.setProperty(`--${name}`, String(value));
  }
  for (const element of [app, board]) element.classList.toggle("short", rows < SHORT_BOARD);
  document.body.classList.toggle("many-pegs", pegs > MOST_ROOMY_PEGS);
  app.classList.toggle("many-colours", colours > MOST_ROOMY_COLOURS);
  board.classList.toggle(
    "counting",
    view.board.rows.some((row) => row.left),
  );

  byId("secret-row").classList.toggle("open", !view.board.secret.includes("0"));
  byId("secret").setAttribute("aria-label", view.board.secret_label);
  redraw(byId("secret"), view.board.secret, () =>
    [...view.board.secret].map((colour, hole) =>
      secretHole(colour, holeLabel(hole, pegs), before?.board.secret[hole] === "0"),
    ),
  );
  const canCopy = view.board.input === "code" && !isCompact;
  const canFix = view.actions.includes("answer") && !isCompact;
  redrawEach(
    byId("played"),
    view.board.rows.map((row, index) => ({ row, index, canCopy, canFix })),
    (item) => playedRow(item, !!before && !before.board.rows[item.index]?.answer),
  );

  const isSetting = view.board.drafts_secret && view.board.input === "code";
  const used = view.board.rows.length + Number(view.board.input === "code" && !isSetting);
  board.classList.toggle("setting", isSetting);
  // With no draft row to hold focus, the keyboard still needs a way to scroll the board.
  byId("rows").tabIndex = canCopy ? -1 : 0;
  byId("secret-row").hidden = isSetting && !view.board.rows.length;
  const unplayed = upTo(rows).map((index) => ({ index, pegs }));
  redrawEach(byId("empty-rows"), unplayed.slice(used), ({ index }) => emptyRow(index, pegs));

  for (const button of all("#palette button")) {
    const colour = button.dataset.pick ?? "";
    const crossed = view.coach.crossed.includes(colour);
    button.hidden = numberOf(colour) > colours;
    button.classList.toggle("crossed", crossed);
    button.title = crossed ? word("crossed_out") : "";
  }
  for (const played of all("#played .peg")) {
    played.classList.toggle("dim", view.coach.crossed.includes(played.dataset.colour ?? ""));
  }
}

/** @param {import("../../state.js").State} state */
export function drawDraft({ draft: { pegs, selected }, view, changedRow, isWaiting }) {
  const number = (changedRow ?? view.board.rows.length) + 1;
  const name = view.board.drafts_secret ? word("your_code") : word("guess_number", { number });
  byId("draft-number").textContent = String(number);
  byId("draft").setAttribute("aria-label", name);
  byId("draft").classList.toggle("waiting", isWaiting);
  holes.forEach((hole, i) => {
    const colour = pegs[i] ? colourOf(pegs[i]) : "";
    const label = word(colour ? "hole_holds" : "hole_empty", {
      number: i + 1,
      colour: names[colour],
    });
    hole.hidden = i >= pegs.length;
    hole.tabIndex = i === selected ? 0 : -1;
    hole.setAttribute("aria-current", String(i === selected));
    hole.setAttribute("aria-label", label);
    redraw(hole, colour, () => [colour && withClass(peg(colour), "dropped")]);
  });
}

/**
 * @param {number} hole
 * @param {number} pegs
 */
export const holeLabel = (hole, pegs) =>
  pegs > MOST_ROOMY_PEGS ? String(hole + 1) : word("hole_label", { number: hole + 1 });

/** Where keys reach the game, and Enter presses nothing but Check. */
export function focusGame() {
  byId("tray").focus({ preventScroll: true });
}

export function focusSelectedHole() {
  holes.find((hole) => hole.tabIndex === 0)?.focus({ preventScroll: true });
}

/** Keep a keyboard player's focus on the selected hole when the selection moves by itself. */
export function followSelection() {
  if (byId("draft").contains(document.activeElement)) focusSelectedHole();
}

/** Scroll within the board, if need be, to the row in play. */
export function showCurrentRow() {
  const scroller = byId("rows");
  const top = (/** @type {Element} */ element) => element.getBoundingClientRect().top;
  const last = all("#played > li").at(-1);
  // The draft row sticks to the bottom edge, so its own position says nothing.
  const end = last ? top(last) + last.offsetHeight + byId("draft").offsetHeight + 3 : 0;
  scroller.scrollTop += end - top(scroller) - scroller.clientHeight;
}

/**
 * @param {string} colour
 * @param {string} name
 * @param {boolean} wasCovered
 */
function secretHole(colour, name, wasCovered) {
  const content =
    colour === "0"
      ? make("span", { class: "cover" }, "?")
      : withClass(peg(colour), wasCovered ? "flipped" : "peg");
  const label = make("small", { class: "hole-label" }, name);
  return make("span", { class: "hole" }, content, make("span", { class: "imagined" }), label);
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
      : make("span", { class: "hole" }, peg(colour));
  });
  const copyLabel = word("copy_row", { number });
  const copy = { "data-copy": row.guess, "aria-label": copyLabel, title: copyLabel };
  const counts = row.answer ? tally(row.answer) : "";
  const fixLabel = word("fix_answer", { counts, number });
  const explain = {
    "data-explain": index,
    "aria-label": word("explain_answer", { counts, number }),
  };
  const fix = row.answer && (canFix ? { "data-fix": index, "aria-label": fixLabel } : explain);
  return make(
    "li",
    {
      class: `row ${isNew ? "popped" : ""} ${isWinning ? "winning" : ""}`,
      "aria-label": row.label,
    },
    // Not every screen reader speaks a list item's label.
    make("span", { class: "unseen" }, row.label),
    make(canCopy ? "button" : "span", { class: "number", ...(canCopy ? copy : UNSPOKEN) }, number),
    make("span", { class: "pegs" }, ...pegs),
    make(
      fix ? "button" : "span",
      { class: "answer", ...(fix || UNSPOKEN) },
      ...answerParts(row.guess.length, row.answer),
    ),
    row.left && make("span", { class: "left" }, row.left),
  );
}

/**
 * @param {number} index
 * @param {number} pegs
 */
function emptyRow(index, pegs) {
  return make(
    "div",
    { class: "row empty" },
    make("span", { class: "number" }, String(index + 1)),
    make("span", { class: "pegs" }, ...upTo(pegs).map(() => make("span", { class: "hole" }))),
    make("span", { class: "answer" }, marks(pegs, 0, 0)),
  );
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 */
function withClass(element, name) {
  element.classList.add(name);
  return element;
}
