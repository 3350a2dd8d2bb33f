// The panel beside the grid, and going from one pupil to the next.

import { make } from "../../platform/dom.js";
import { setLayer } from "../../board/input/layers.js";
import { announce, button, isolated, say } from "./parts.js";
import { pupilParts } from "./pupil.js";
import { Work } from "./work.js";

/** @import { Command, Reply, ToCheck } from "../../messages" */

/**
 * @typedef {object} Around
 * @property {import("./grid.js").Grid} grid
 * @property {(pupil: string, exercise: string) => Promise<Reply>} fetch
 * @property {(command: Command) => Promise<unknown>} change Runs it, and draws the grid again.
 * @property {(checked: ToCheck) => Promise<unknown>} moreTime
 * @property {() => void} onToggle
 * @property {number} longestComment
 */

export class Beside {
  element = make("section", {
    class: "card beside",
    "aria-labelledby": "beside-title",
    hidden: true,
  });
  #around;
  #open = { pupil: "", exercise: "" };
  /** @type {Work | undefined} */
  #work;

  /** @param {Around} around */
  constructor(around) {
    this.#around = around;
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && this.#work) this.#next();
      else if (event.key === "Escape" && !event.defaultPrevented) this.close();
    });
  }

  /**
   * @param {string} pupil
   * @param {string} exercise Empty for the pupil as a whole.
   */
  async open(pupil, exercise) {
    const about = (this.#open = { pupil, exercise });
    const { work, pupil: whole } = await this.#around.fetch(pupil, exercise);
    if (about !== this.#open) return;
    const page = work ?? whole;
    if (!page) return this.close();
    const wasTyping = document.activeElement === this.#work?.comment;
    const { change, longestComment, moreTime } = this.#around;
    this.#work?.stop();
    this.#work =
      work &&
      new Work(about, work, {
        change,
        longestComment,
        next: () => this.#next(),
        moreTime: (checked) => moreTime(checked).then(() => about === this.#open && this.redraw()),
      });
    const send = (/** @type {Command} */ command) =>
      change(command).then(() => about === this.#open && this.redraw());
    const title = make("h2", { id: "beside-title", tabindex: -1 }, isolated(page.title));
    const parts = this.#work?.parts ?? (whole ? pupilParts(pupil, whole, send) : []);
    const header = make(
      "header",
      {},
      title,
      button("close", () => this.close()),
    );
    this.element.replaceChildren(header, ...parts.flatMap((part) => part || []));
    this.element.hidden = false;
    setLayer(() => this.close());
    this.#around.onToggle();
    this.light()?.scrollIntoView({ block: "nearest" });
    (wasTyping && this.#work ? this.#work.comment : title).focus({ preventScroll: true });
  }

  redraw() {
    if (!this.element.hidden) this.open(this.#open.pupil, this.#open.exercise);
  }

  light() {
    return this.#around.grid.light(this.#open.pupil, this.#open.exercise);
  }

  close() {
    const [cell, hadFocus] = [this.light(), this.element.contains(document.activeElement)];
    this.#work?.stop();
    this.#work = undefined;
    this.#open = { pupil: "", exercise: "" };
    this.element.hidden = true;
    this.element.replaceChildren();
    setLayer(undefined);
    this.#around.onToggle();
    this.light();
    if (hadFocus) cell?.focus();
  }

  /** Who has work on the same exercise. */
  #next() {
    const { pupil, exercise } = this.#open;
    const { rows } = this.#around.grid;
    const next = rows
      .slice(rows.findIndex((row) => row.pupil === pupil) + 1)
      .find(({ cells }) =>
        cells.some((cell) => cell.exercise === exercise && cell.state !== "none"),
      );
    if (next) return this.open(next.pupil, exercise);
    this.close();
    announce(say("last_pupil"));
  }
}
