// Pupils against steps and lessons, under the steps that hold most of them up.

import { make, redraw, redrawEach } from "../../platform/dom.js";
import { isolated, say } from "./parts.js";

/** @import { Cell, ClassPage, PupilRow, Sticking } from "../../messages" */

export class Grid {
  #stuck = make("section", { class: "sticking" });
  #head = make("thead");
  #rows = make("tbody");
  #lessonTitles = /** @type {string[]} */ ([]);
  #exerciseTitles = /** @type {string[]} */ ([]);
  #open;
  element = make(
    "div",
    { class: "work" },
    this.#stuck,
    make("div", { class: "card" }, make("table", { class: "grid" }, this.#head, this.#rows)),
    make(
      "p",
      { class: "quiet" },
      say("key"),
      " ",
      make("span", { class: "on-screen" }, say("press_a_cell")),
    ),
  );

  /** @param {(pupil: string, exercise: string) => void} open */
  constructor(open) {
    this.#open = open;
  }

  /** @param {ClassPage} page */
  draw({ sticking, columns, rows, lesson_titles }) {
    this.#lessonTitles = lesson_titles;
    this.#exerciseTitles = columns.map(({ title }) => title);
    this.#stuck.hidden = !sticking.length;
    redraw(this.#stuck, sticking, () => [make("h2", {}, say("stuck")), ...sticking.map(stuckCard)]);
    const headings = [
      [say("pupil"), ""],
      ...columns.map(({ title, passed }) => [title, passed]),
      [say("lessons"), say("own_report")],
    ];
    redraw(this.#head, headings, () => [make("tr", {}, ...headings.map(heading))]);
    redrawEach(this.#rows, rows, (row) => this.#row(row));
  }

  /** @param {PupilRow} row */
  #row({ pupil, name, cells, lessons, lessons_done }) {
    const whole = make("button", {}, isolated(name));
    whole.addEventListener("click", () => this.#open(pupil, ""));
    const done = dots(lessons, this.#lessonTitles);
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, whole),
      ...cells.map((cell, i) => this.#cell(pupil, cell, this.#exerciseTitles[i])),
      make(
        "td",
        { class: "lessons-done" },
        columnTitle(`${say("lessons")}, ${say("own_report")}`),
        done,
        make("small", {}, lessons_done),
      ),
    );
  }

  /**
   * @param {string} pupil
   * @param {Cell} cell
   * @param {string} title
   */
  #cell(pupil, { exercise, state, ticks, detail, spoken }, title) {
    if (state === "none")
      return make("td", { class: "not-begun" }, make("span", { class: "unseen" }, spoken));
    const shown = [
      columnTitle(title),
      ticks.length > 0 && dots(ticks),
      make("span", { class: "unseen" }, spoken),
      make("small", {}, detail),
    ];
    const button = make("button", { "data-state": state }, ...shown);
    button.addEventListener("click", () => this.#open(pupil, exercise));
    return make("td", {}, button);
  }
}

/** @param {string} title */
const columnTitle = (title) => make("small", { class: "column-title" }, title);

/** @param {string[]} texts */
const heading = ([title, more]) =>
  make("th", { scope: "col" }, title, " ", make("small", {}, more));

/** @param {Sticking} sticking */
const stuckCard = ({ pupils, step, mistake, names }) =>
  make(
    "div",
    { class: "card" },
    make("h3", {}, step),
    make("b", {}, pupils),
    make("p", {}, mistake),
    make("small", {}, ...names.flatMap((name, i) => [i > 0 && " · ", isolated(name)])),
  );

/**
 * @param {boolean[]} done
 * @param {string[]} [titles]
 */
const dots = (done, titles = []) =>
  make(
    "span",
    { class: "dots", "aria-hidden": true },
    ...done.map((isDone, i) => make("i", { class: isDone && "done", title: titles[i] ?? false })),
  );
