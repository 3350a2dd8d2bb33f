// For teachers: the class's buttons, and whichever of the grid and the tournament is on show.

import { confirmed } from "../../platform/dialog.js";
import { byId, make, redraw } from "../../platform/dom.js";
import { onFilesDropped } from "../../platform/files.js";
import { locale, word } from "../../platform/prerendered.js";
import { find, keep } from "../../platform/remembered.js";
import { notify } from "../../platform/status.js";
import { state } from "../../state.js";
import { arrivalLines, take } from "./arrivals.js";
import { Beside } from "./beside.js";
import { Checking } from "./checking.js";
import { openClassList } from "./class-list.js";
import { mergeOffers, stuckCards, toLookAt } from "./findings.js";
import { asFound, foundIn, PastALimit } from "./gathering.js";
import { giveSpreadsheet, returnWork, saveClass } from "./giving.js";
import { Grid } from "./grid.js";
import { ask } from "./kept.js";
import { announce, button, learnWords, say } from "./parts.js";
import { tournament } from "./tournament.js";

/** @import { ClassPage, Command } from "../../messages" */
/** @import { Found } from "./gathering.js" */

/** @type {Screen | undefined} */
let screen;
/** Through a reload too, since the page may be on a projector. */
let hidesNames = !!find("names_hidden");

export async function follow() {
  if (state.screen.feature !== "classroom") screen?.leave();
  else if (!state.isOpening) await catchUp();
}

async function catchUp() {
  const { classroom: page } = await ask({ kind: "class", hides_names: hidesNames });
  notify("class unread", page ? "" : word("class_unread"), { label: word("retry"), act: catchUp });
  if (!page) return;
  learnWords(page.words);
  (screen ??= new Screen(page)).draw(page);
}

/** @param {Command} command */
async function change(command) {
  const { refused, message } = await ask(command);
  await catchUp();
  if (refused) announce(message);
}

class Screen {
  #page;
  /** @type {AbortController | undefined} While the screen is on show. */
  #visit;
  #grid;
  #beside;
  #checking = new Checking(catchUp, () => this.#drawButtons());

  #chooser = make("input", { type: "file", multiple: true, hidden: true });
  #add = button("add_files", () => this.#chooser.click());
  #check = button("check_all", () => this.#checkAll());
  #return = button("return_work", () =>
    this.#page.unchecked ? announce(say("check_first")) : returnWork(),
  );
  #withPupils = [
    this.#return,
    button("csv", () => giveSpreadsheet(this.#grid.rows, hidesNames)),
    button("save_class", saveClass),
    button("print", print),
    button("clear", () => this.#clear()),
  ];
  #arrivals = make("details", { class: "card arrivals", hidden: true, open: true });
  #summary = make("h2");
  #printedOn = make("p", { class: "printed-on" });
  #stuck = make("div", { class: "sticking" });
  #toLookAt = make("section", { class: "card to-do" });
  #offers = make("section", { class: "card to-do" });
  #work;
  #tournament = make("div", { class: "tournament", hidden: true });
  #results;
  #invitation;

  /** @param {ClassPage} page */
  constructor(page) {
    this.#page = page;
    this.#grid = new Grid(page, (pupil, exercise) => this.#beside.open(pupil, exercise));
    this.#beside = new Beside({
      grid: this.#grid,
      change,
      fetch: (pupil, exercise) => ask({ kind: "pupil", pupil, exercise, hides_names: hidesNames }),
      moreTime: (checked) => this.#checking.run([[checked]], true),
      onToggle: () => this.#drawButtons(),
      longestComment: page.limits.longest_comment,
    });
    this.#work = make(
      "div",
      { class: "work" },
      this.#offers,
      this.#stuck,
      this.#toLookAt,
      this.#grid.element,
    );
    this.#results = make(
      "div",
      { class: "class-results" },
      this.#viewBar(),
      this.#work,
      this.#tournament,
    );
    this.#invitation = make(
      "div",
      { class: "card invitation" },
      make("h2", {}, say("drop")),
      make("p", {}, say("how")),
      make("p", { class: "quiet" }, page.about_limits, " ", say("kept"), " ", say("open_class")),
    );
    const list = button("class_list", () => openClassList(catchUp));
    const [giveBack, ...others] = this.#withPupils;
    const buttons = [this.#add, this.#check, ...this.#checking.parts, giveBack, list, ...others];
    const whole = make(
      "div",
      { class: "whole-class" },
      make("div", { class: "class-bar" }, ...buttons, this.#chooser),
      this.#arrivals,
      this.#printedOn,
      this.#invitation,
      this.#results,
      teachersLinks(page),
    );
    byId("classroom").append(whole, this.#beside.element);
    this.#chooser.addEventListener("change", () => {
      this.#takeFiles([...(this.#chooser.files ?? [])].map((file) => asFound(file)));
      this.#chooser.value = "";
    });
  }

  /** @param {ClassPage} page */
  draw(page) {
    this.#page = page;
    if (state.screen.feature !== "classroom") return;
    if (!this.#visit) {
      this.#visit = new AbortController();
      onFilesDropped((dropped) => this.#takeFiles(foundIn(dropped)), this.#visit.signal);
    }
    const { rows, sticking, to_look_at, merge_offers } = page;
    if (byId("status").nextSibling !== this.#arrivals) this.#arrivals.before(byId("status"));
    this.#invitation.hidden = rows.length > 0;
    for (const part of [this.#results, ...this.#withPupils]) part.hidden = !rows.length;
    this.#summary.textContent = page.summary;
    this.#printedOn.textContent = new Date().toLocaleDateString(locale(), { dateStyle: "long" });
    this.#drawButtons();
    this.#stuck.hidden = !sticking.length;
    this.#toLookAt.hidden = !to_look_at.length;
    this.#offers.hidden = !merge_offers.length;
    redraw(this.#stuck, sticking, () => stuckCards(sticking));
    redraw(this.#toLookAt, to_look_at, () =>
      toLookAt(to_look_at, (...about) => this.#beside.open(...about)),
    );
    redraw(this.#offers, merge_offers, () =>
      mergeOffers(merge_offers, (command) => change(command).then(() => this.#beside.redraw())),
    );
    this.#grid.draw(page);
    this.#beside.light();
    redraw(this.#tournament, page.tournament, () => tournament(page));
  }

  leave() {
    this.#visit?.abort();
    this.#visit = undefined;
    this.#checking.stop();
    this.#beside.close();
  }

  #drawButtons() {
    const hasWork = this.#page.rows.some(({ pupil }) => pupil);
    byId("classroom").classList.toggle("marking", !this.#beside.element.hidden);
    const next = !hasWork ? this.#add : this.#page.unchecked ? this.#check : this.#return;
    for (const each of [this.#add, this.#check, this.#return])
      each.classList.toggle("primary", each === next && this.#beside.element.hidden);
    this.#check.hidden = this.#return.hidden = !hasWork;
    this.#check.setAttribute("aria-disabled", String(this.#checking.isUnderWay));
  }

  #viewBar() {
    const views = /** @type {const} */ (["work", "tournament"]).map((view) => {
      const radio = make("input", { type: "radio", name: "class-view", checked: view === "work" });
      radio.addEventListener("change", () => {
        this.#work.hidden = view !== "work";
        this.#tournament.hidden = view === "work";
        // A projector needs the room, and file names would give names away.
        if (view !== "work") this.#showOnlyTheClass();
      });
      return make("label", {}, radio, make("span", {}, say(view)));
    });
    const hiding = make("input", { type: "checkbox", checked: hidesNames });
    hiding.addEventListener("change", () => {
      hidesNames = hiding.checked;
      keep("names_hidden", hidesNames ? {} : null);
      this.#showOnlyTheClass();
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

  #showOnlyTheClass() {
    this.#arrivals.hidden = true;
    this.#beside.close();
  }

  /** @param {AsyncIterable<Found> | Found[]} found */
  async #takeFiles(found) {
    if (Array.isArray(found) && !found.length) return;
    announce(say("reading"));
    try {
      const arrivals = await take(found, this.#page.limits, saveClass);
      const lines = arrivalLines(arrivals);
      this.#arrivals.replaceChildren(
        make("summary", {}, say("arrivals")),
        make("ul", {}, ...lines),
      );
      Object.assign(this.#arrivals, { hidden: !lines.length, open: !hidesNames });
      await catchUp();
      this.#beside.redraw();
      const taken = arrivals.filter((each) => each.is_taken).length;
      announce(say("taken", { taken, files: arrivals.length }));
    } catch (error) {
      announce(error instanceof PastALimit ? error.message : word("unreadable_file"));
    }
  }

  async #checkAll() {
    if (this.#checking.isUnderWay) return;
    this.#arrivals.open = false;
    const { to_check: batches = [] } = await ask({ kind: "programs_to_check" });
    if (batches.length) await this.#checking.run(batches, false);
    else announce(say("no_programs"));
    if (!this.#beside.element.contains(document.activeElement)) this.#beside.redraw();
  }

  async #clear() {
    const [question, consequence] = [say("clear_question"), say("clear_consequence")];
    if (!(await confirmed({ question, consequence, verb: say("clear") }))) return;
    this.#checking.stop();
    this.#showOnlyTheClass();
    await change({ kind: "clear_class" });
    this.#add.focus();
    announce();
  }
}

/** @param {ClassPage} page */
function teachersLinks({ links, pupils_link }) {
  const address = make("input", { value: pupils_link, readonly: true, dir: "ltr" });
  const copy = button("copy", () => {
    address.select();
    navigator.clipboard?.writeText(pupils_link).then(
      () => announce(say("copied")),
      () => {},
    );
  });
  return make(
    "nav",
    { class: "class-bar teachers-links" },
    ...links.map(({ label, route }) => make("a", { class: "button", href: `#/${route}` }, label)),
    make("label", {}, make("span", {}, say("pupils_link")), address),
    copy,
  );
}
