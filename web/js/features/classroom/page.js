// The class: its buttons, and whichever of the grid and the tournament is on show.

import { closeDialogs, confirmed } from "../../platform/dialog.js";
import { byId, make, redraw } from "../../platform/dom.js";
import { giveFile } from "../../platform/files.js";
import { locale, word } from "../../platform/prerendered.js";
import { find, keep } from "../../platform/remembered.js";
import { notify } from "../../platform/status.js";
import { state, update } from "../../state.js";
import { arrivalLines, take } from "./arrivals.js";
import { Grid } from "./grid.js";
import { ask } from "./kept.js";
import { marksOf } from "./marking.js";
import { button, learnWords, say } from "./parts.js";
import { openPupil } from "./pupil.js";
import { tournament } from "./tournament.js";

/** @import { ClassPage, Words } from "../../messages" */

/** @type {Screen | undefined} */
let screen;
/** Through a reload too, since the page may be on a projector. */
let hidesNames = !!find("names_hidden");

export async function follow() {
  const isIn = state.screen.feature === "classroom";
  if (!isIn) screen?.stopChecking();
  else if (!state.isOpening) await catchUp();
}

async function catchUp() {
  const { classroom: page } = await ask({ kind: "class", hides_names: hidesNames });
  notify("class unread", page ? "" : word("class_unread"), { label: word("retry"), act: catchUp });
  if (!page) return;
  learnWords(page.words);
  (screen ??= new Screen(page)).draw(page);
}

/** @param {Words | string} [message] */
function announce(message = []) {
  if (state.screen.feature !== "classroom") return;
  update({ status: { message: typeof message === "string" ? [message] : message } });
}

class Screen {
  #page;
  /** @type {AbortController | undefined} While programs are being checked. */
  #checking;

  #chooser = make("input", { type: "file", multiple: true, hidden: true });
  #add = button("add_files", () => this.#chooser.click());
  #check = button("check_all", () => this.#checkAll());
  #stop = button("stop", () => this.stopChecking());
  #progress = make("progress", { "aria-label": say("checked_so_far") });
  #count = make("span", { class: "quiet" });
  #underWay = make("p", { class: "under-way", hidden: true }, this.#progress, this.#count);
  #arrivals = make("details", { class: "card arrivals", hidden: true, open: true });
  #summary = make("h2");
  #printedOn = make("p", { class: "printed-on" });
  #grid = new Grid((pupil, exercise) => this.#open(pupil, exercise));
  #tournament = make("div", { class: "tournament", hidden: true });
  #withPupils = [
    button("csv", downloadSpreadsheet),
    button("print", print),
    button("clear", () => this.#clear()),
  ];
  #results = make(
    "div",
    { class: "class-results" },
    this.#viewBar(),
    this.#grid.element,
    this.#tournament,
  );
  #invitation;

  /** @param {ClassPage} page */
  constructor(page) {
    this.#page = page;
    this.#invitation = make(
      "div",
      { class: "card invitation" },
      make("h2", {}, say("drop")),
      make("p", {}, say("how")),
      make("p", { class: "quiet" }, page.limits, " ", say("kept")),
    );
    const guide = make("a", { class: "button", href: "#/lab/guide" }, say("guide"));
    const buttons = [
      this.#add,
      this.#check,
      ...this.#withPupils,
      this.#underWay,
      this.#stop,
      guide,
    ];
    const main = byId("classroom");
    main.prepend(make("div", { class: "class-bar" }, ...buttons, this.#chooser));
    main.append(this.#arrivals, this.#printedOn, this.#invitation, this.#results);
    this.#chooser.addEventListener("change", () => {
      this.#takeFiles([...(this.#chooser.files ?? [])]);
      this.#chooser.value = "";
    });
    // Anywhere in the window, or the browser would leave the app to show the file.
    for (const kind of /** @type {const} */ (["dragover", "drop"])) {
      addEventListener(kind, (event) => {
        if (main.hidden) return;
        event.preventDefault();
        if (kind === "drop") this.#takeFiles([...(event.dataTransfer?.files ?? [])]);
      });
    }
  }

  /** @param {ClassPage} page */
  draw(page) {
    this.#page = page;
    const isEmpty = !page.rows.length;
    const status = byId("status");
    if (status.parentElement === byId("classroom") && status.nextSibling !== this.#arrivals)
      this.#arrivals.before(status);
    this.#invitation.hidden = !isEmpty;
    for (const part of [this.#results, ...this.#withPupils]) part.hidden = isEmpty;
    this.#summary.textContent = page.summary;
    this.#printedOn.textContent = new Date().toLocaleDateString(locale(), { dateStyle: "long" });
    this.#drawButtons();
    this.#grid.draw(page);
    redraw(this.#tournament, page.tournament, () => tournament(page));
  }

  #drawButtons() {
    const [isEmpty, isChecking] = [!this.#page.rows.length, !!this.#checking];
    this.#add.classList.toggle("primary", isEmpty);
    this.#check.classList.toggle("primary", this.#page.unchecked > 0);
    this.#check.hidden = isEmpty;
    this.#check.setAttribute("aria-disabled", String(isChecking));
    if (!isChecking && document.activeElement === this.#stop) this.#check.focus();
    this.#stop.hidden = this.#underWay.hidden = !isChecking;
  }

  #viewBar() {
    const views = /** @type {const} */ (["work", "tournament"]).map((view) => {
      const radio = make("input", { type: "radio", name: "class-view", checked: view === "work" });
      radio.addEventListener("change", () => {
        this.#grid.element.hidden = view !== "work";
        this.#tournament.hidden = view === "work";
        // A projector needs the room, and file names would give names away.
        if (view !== "work") this.#arrivals.hidden = true;
      });
      return make("label", {}, radio, make("span", {}, say(view)));
    });
    const hiding = make("input", { type: "checkbox", checked: hidesNames });
    hiding.addEventListener("change", () => {
      hidesNames = hiding.checked;
      keep("names_hidden", hidesNames ? {} : null);
      this.#arrivals.hidden = true;
      catchUp();
    });
    return make(
      "div",
      { class: "view-bar" },
      this.#summary,
      make("div", { class: "segments", role: "radiogroup", "aria-label": say("views") }, ...views),
      make("label", { class: "switch" }, make("b", {}, say("hide_names")), hiding),
    );
  }

  /** @param {File[]} files */
  async #takeFiles(files) {
    const { most_files: most, largest_program } = this.#page;
    if (!files.length) return;
    if (files.length > most) return announce(say("too_many", { files: files.length, most }));
    announce(say("reading"));
    const arrivals = [];
    for (const file of files) arrivals.push(await take(file, largest_program));
    const lines = arrivalLines(arrivals);
    this.#arrivals.replaceChildren(make("summary", {}, say("arrivals")), make("ul", {}, ...lines));
    Object.assign(this.#arrivals, { hidden: !lines.length, open: !hidesNames });
    await catchUp();
    const taken = arrivals.filter((each) => each.is_taken).length;
    announce(say("taken", { taken, files: files.length }));
  }

  async #checkAll() {
    if (this.#checking) return;
    const { signal } = (this.#checking = new AbortController());
    const { to_check: programs = [] } = await ask({ kind: "programs_to_check" });
    const showProgress = (/** @type {number} */ step) => {
      Object.assign(this.#progress, { max: programs.length || 1, value: step });
      this.#count.textContent = say("progress", { step, steps: programs.length });
    };
    showProgress(0);
    this.#arrivals.open = false;
    this.#drawButtons();
    announce(say("checking"));
    try {
      for await (const [checked, outcome] of marksOf(programs, signal)) {
        await ask({ kind: "mark", checked, outcome });
        showProgress(this.#progress.value + 1);
        catchUp();
      }
    } catch (why) {
      if (!signal.aborted) notify("classroom", word(why === "old_safari" ? why : "not_fetched"));
    }
    this.#checking = undefined;
    this.#drawButtons();
    await catchUp();
    const isDone = this.#progress.value === programs.length && !this.#page.unchecked;
    announce(say(isDone ? (programs.length ? "checked" : "no_programs") : "stopped"));
  }

  stopChecking() {
    this.#checking?.abort();
  }

  /**
   * @param {string} pupil
   * @param {string} exercise
   */
  async #open(pupil, exercise) {
    const about = { pupil, exercise, hides_names: hidesNames };
    const { pupil: page, message } = await ask({ kind: "pupil", ...about });
    if (!page) return catchUp().then(() => announce(message));
    openPupil(page, async () => {
      if (!(await confirmed(page.question))) return;
      closeDialogs();
      await ask({ kind: "remove_pupil", ...about });
      catchUp();
    });
  }

  async #clear() {
    const [question, consequence] = [say("clear_question"), say("clear_consequence")];
    if (!(await confirmed({ question, consequence, verb: say("clear") }))) return;
    this.stopChecking();
    await ask({ kind: "clear_class" });
    this.#arrivals.hidden = true;
    await catchUp();
    this.#add.focus();
    announce();
  }
}

async function downloadSpreadsheet() {
  const { spreadsheet, message } = await ask({ kind: "spreadsheet" });
  if (!spreadsheet) return announce(message);
  const isGiven = await giveFile(spreadsheet, "text/csv");
  const said = [say("downloaded", { name: spreadsheet.name }), hidesNames ? say("real_names") : ""];
  announce(isGiven ? said.join(" ") : word("not_exported"));
}
