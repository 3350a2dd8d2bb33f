// Pupils against exercises.

import { all, make, redraw, redrawEach } from "../../platform/dom.js";
import { compareNames, isolated, say } from "./parts.js";

/** @import { Cell, ClassPage, PupilRow } from "../../messages" */

export class Grid {
  #head = make("thead");
  #rows = make("tbody");
  #page;
  #open;
  /** @type {"pupil" | "steps"} */
  #sortedBy = "pupil";
  element = make(
    "div",
    { class: "card" },
    make("table", { class: "grid" }, this.#head, this.#rows),
    make(
      "p",
      { class: "quiet" },
      say("key"),
      " ",
      make("span", { class: "on-screen" }, say("press_a_cell")),
    ),
  );

  /**
   * @param {ClassPage} page
   * @param {(pupil: string, exercise: string) => void} open
   */
  constructor(page, open) {
    this.#page = page;
    this.#open = open;
  }

  /** In the order on show. */
  get rows() {
    const byName = this.#page.rows.toSorted((a, b) => compareNames(a.name, b.name));
    return this.#sortedBy === "steps" ? byName.toSorted((a, b) => b.steps - a.steps) : byName;
  }

  /** @param {ClassPage} page */
  draw(page) {
    this.#page = page;
    const { columns, has_lessons } = page;
    redraw(this.#head, [columns, has_lessons], () => [
      make(
        "tr",
        {},
        this.#sorter("pupil"),
        ...columns.map(({ title, passed }) => heading(title, passed)),
        this.#sorter("steps"),
        has_lessons && heading(say("lessons"), say("own_report")),
      ),
    ]);
    for (const each of all("[data-sorts]", this.#head)) {
      const order = each.dataset.sorts === "pupil" ? "ascending" : "descending";
      each.setAttribute("aria-sort", each.dataset.sorts === this.#sortedBy ? order : "none");
    }
    const rows = this.rows.map((row) => ({ ...row, columns: columns.length, has_lessons }));
    redrawEach(this.#rows, rows, (row) => this.#row(row));
  }

  /**
   * @param {string} pupil
   * @param {string} exercise
   * @returns {HTMLElement | undefined} Its button, which is now the only one marked as open.
   */
  light(pupil, exercise) {
    for (const each of all("[aria-current]", this.#rows)) each.removeAttribute("aria-current");
    const [button] = all(`[data-opens="${pupil}/${exercise}"]`, this.#rows);
    button?.setAttribute("aria-current", "true");
    return button;
  }

  /** @param {"pupil" | "steps"} column */
  #sorter(column) {
    const button = make(
      "button",
      { "aria-label": say("sort_by", { column: say(column) }) },
      say(column),
    );
    button.addEventListener("click", () => {
      this.#sortedBy = column;
      this.draw(this.#page);
    });
    return make("th", { scope: "col", "data-sorts": column }, button);
  }

  /** @param {PupilRow} row */
  #row({ pupil, name, cells, steps, lessons_done }) {
    const { columns, has_lessons } = this.#page;
    if (!pupil) {
      const rest = { class: "figure", colspan: columns.length + (has_lessons ? 2 : 1) };
      const absent = make("th", { scope: "row", class: "figure" }, isolated(name));
      return make("tr", {}, absent, make("td", rest, say("nothing_in")));
    }
    const figure = (/** @type {string} */ title, /** @type {string} */ text) =>
      make("td", { class: "figure" }, columnTitle(title), text);
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, this.#opener(pupil, "", isolated(name))),
      ...cells.map((cell, i) => this.#cell(pupil, cell, columns[i].title)),
      figure(say("steps"), String(steps)),
      has_lessons && figure(say("lessons"), lessons_done),
    );
  }

  /**
   * @param {string} pupil
   * @param {Cell} cell
   * @param {string} title
   */
  #cell(pupil, { exercise, state, ticks, detail, spoken, has_comment }, title) {
    if (state === "none")
      return make("td", { class: "not-begun" }, make("span", { class: "unseen" }, spoken));
    const dots = ticks.map((isDone) => make("i", { class: isDone && "done" }));
    const button = this.#opener(
      pupil,
      exercise,
      columnTitle(title),
      make("span", { class: "dots", "aria-hidden": true }, ...dots, has_comment && "✎"),
      make("span", { class: "unseen" }, spoken),
      make("small", {}, detail),
      has_comment && make("span", { class: "unseen" }, say("has_comment")),
    );
    button.dataset.state = state;
    return make("td", {}, button);
  }

  /**
   * @param {string} pupil
   * @param {string} exercise
   * @param {import("../../platform/dom.js").Child[]} shown
   */
  #opener(pupil, exercise, ...shown) {
    const button = make("button", { "data-opens": `${pupil}/${exercise}` }, ...shown);
    button.addEventListener("click", () => this.#open(pupil, exercise));
    return button;
  }
}

/** @param {string} title */
const columnTitle = (title) => make("small", { class: "column-title" }, title);

/**
 * @param {string} title
 * @param {string} more
 */
const heading = (title, more) => make("th", { scope: "col" }, title, " ", make("small", {}, more));
