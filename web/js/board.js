// Draw the board: the secret, the played rows, the draft row and the palette.

import { all, byId, make, redraw, redrawEach, upTo } from "./dom.js";
import { answerParts, marks, peg } from "./pieces.js";
import { prerendered } from "./prerendered.js";

/** @import { RowView, View } from "./protocol" */
/** @import { Draft } from "./draft.js" */

const SHORT_BOARD = 9;
const UNSPOKEN = { "aria-hidden": true };
const names = prerendered.colour_names;
const holes = all("#draft .hole");

/**
 * @param {View} view
 * @param {View | undefined} before The same game a moment ago, to animate what is new.
 */
export function drawBoard(view, before) {
  const { pegs, colours, rows } = view.board;
  const [app, board] = [byId("app"), byId("board")];
  for (const [name, value] of Object.entries({ pegs, colours, rows })) {
    app.style.setProperty(`--${name}`, String(value));
  }
  for (const element of [app, board]) element.classList.toggle("short", rows < SHORT_BOARD);
  board.classList.toggle(
    "counting",
    view.rows.some((row) => row.left),
  );

  byId("secret").setAttribute("aria-label", view.secret_label);
  redraw(byId("secret"), view.secret, () =>
    [...view.secret].map((colour, hole) => secretHole(colour, before?.secret[hole] === "0")),
  );
  const { mendable, input } = view;
  redrawEach(
    byId("played"),
    view.rows.map((row, index) => ({ row, index, mendable, input })),
    ({ row, index }) => playedRow(view, row, index, !!before && !before.rows[index]?.answer),
  );

  const isSetting = view.drafts_secret && view.input === "code";
  const used = view.rows.length + Number(view.input === "code" && !isSetting);
  board.classList.toggle("setting", isSetting);
  // With no draft row to hold focus, the keyboard still needs a way to scroll the board.
  byId("rows").tabIndex = view.input === "code" ? -1 : 0;
  byId("secret-row").hidden = isSetting && !view.rows.length;
  byId("draft-number").textContent = String(used);
  byId("draft").setAttribute("aria-label", isSetting ? "Your code" : `Guess ${used}`);
  const unplayed = upTo(rows).map((index) => ({ index, pegs }));
  redrawEach(byId("empty-rows"), unplayed.slice(used), ({ index }) => emptyRow(index, pegs));

  for (const button of all("#palette button")) {
    const colour = button.dataset.pick ?? "";
    const crossed = view.crossed.includes(colour);
    button.hidden = Number(colour) > colours;
    button.classList.toggle("crossed", crossed);
    button.title = crossed ? "Crossed out" : "";
  }
}

/**
 * @param {Draft} draft
 * @param {boolean} isWaiting Whether it has been checked and awaits its answer.
 */
export function drawDraft({ pegs, selected }, isWaiting) {
  byId("draft").classList.toggle("waiting", isWaiting);
  holes.forEach((hole, i) => {
    const colour = pegs[i];
    hole.hidden = i >= pegs.length;
    hole.tabIndex = i === selected ? 0 : -1;
    hole.setAttribute("aria-current", String(i === selected));
    hole.setAttribute("aria-label", `Hole ${i + 1}: ${names[colour] ?? "empty"}`);
    redraw(hole, colour ?? 0, () => [colour > 0 && withClass(peg(colour), "dropped")]);
  });
}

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

/** @param {number[]} rows */
export function citeRows(rows) {
  all("#played > li").forEach((row, i) => row.classList.toggle("cited", rows.includes(i)));
}

/** Scroll within the board, if need be, to the row in play, and then to any that is cited. */
export function showCurrentRow() {
  const scroller = byId("rows");
  const top = (/** @type {Element} */ element) => element.getBoundingClientRect().top;
  const last = all("#played > li").at(-1);
  // The draft row sticks to the bottom edge, so its own position says nothing.
  const end = last ? top(last) + last.offsetHeight + byId("draft").offsetHeight + 3 : 0;
  scroller.scrollTop += end - top(scroller) - scroller.clientHeight;
  const [cited] = all("#played > .cited");
  if (cited) scroller.scrollTop += Math.min(0, top(cited) - top(scroller));
}

/**
 * @param {string} colour
 * @param {boolean} wasCovered
 */
function secretHole(colour, wasCovered) {
  if (colour === "0") return make("span", { class: "hole" }, make("span", { class: "cover" }, "?"));
  return make("span", { class: "hole" }, withClass(peg(colour), wasCovered ? "flipped" : "peg"));
}

/**
 * @param {View} view
 * @param {RowView} row
 * @param {number} index
 * @param {boolean} isNew
 */
function playedRow(view, row, index, isNew) {
  const number = String(index + 1);
  const canCopy = view.input === "code";
  const pegs = [...row.guess].map((colour) => {
    const attributes = { "data-pick": colour, "aria-label": `Use ${names[colour]}`, tabindex: -1 };
    return canCopy
      ? make("button", attributes, peg(colour))
      : make("span", { class: "hole" }, peg(colour));
  });
  const copy = {
    "data-copy": row.guess,
    "aria-label": `Copy row ${number}`,
    title: "Copy this row",
  };
  const mendLabel = `${row.answer?.join(", ")}. Mend the answer in row ${number}`;
  const mend = { "data-mend": index, "aria-label": mendLabel };
  const canMend = view.mendable && row.answer;
  return make(
    "li",
    { class: `row ${isNew ? "popped" : ""}`, "aria-label": row.label },
    // Not every screen reader speaks a list item's label.
    make("span", { class: "unseen" }, row.label),
    make(canCopy ? "button" : "span", { class: "number", ...(canCopy ? copy : UNSPOKEN) }, number),
    make("span", { class: "pegs" }, ...pegs),
    make(
      canMend ? "button" : "span",
      { class: "answer", ...(canMend ? mend : UNSPOKEN) },
      ...answerParts(row),
    ),
    row.left && make("span", { class: "left" }, `${row.left} left`),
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
