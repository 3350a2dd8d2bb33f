// Beside the grid, one pupil's work on one exercise: its versions, a run, the steps and a comment.

import { make } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { drawn, plain } from "../../platform/words.js";
import { casePicture } from "../../school/case.js";
import { Output } from "../../school/output.js";
import { Sandbox } from "../../school/sandbox.js";
import { ask } from "./kept.js";
import { button, dropDown, say } from "./parts.js";

/** @import { Command, ToCheck, VersionPage, WorkPage } from "../../messages" */

export class Work {
  #page;
  #on;
  #shown;
  #reading = make("div", {
    class: "reading",
    tabindex: 0,
    role: "group",
    "aria-label": say("work"),
  });
  #output = new Output(say, (line) => this.#sandbox?.answer(line));
  /** @type {Sandbox | undefined} */
  #sandbox;
  #run;

  /**
   * @param {{pupil: string, exercise: string}} about
   * @param {WorkPage} page
   * @param {object} on
   * @param {(command: Command) => Promise<unknown>} on.change Leaves this panel as it is.
   * @param {(checked: ToCheck) => unknown} on.moreTime
   * @param {() => unknown} on.next
   * @param {number} on.longestComment
   */
  constructor(about, page, on) {
    this.#page = page;
    this.#on = on;
    this.#shown =
      page.versions.find(
        ({ mark }) => mark?.doubt && mark.steps === page.versions[0].mark?.steps,
      ) ?? page.versions[0];
    this.#run = button(page.is_a_game ? "play" : "run", () =>
      this.#sandbox ? this.stop() : this.#start(),
    );

    const options = page.versions.map(({ label }, i) => ({ value: String(i), label }));
    const versions = dropDown("version", options, String(page.versions.indexOf(this.#shown)));
    versions.addEventListener("change", () => this.#show(page.versions[Number(versions.value)]));

    const steps = dropDown("steps", page.steps, page.overruled);
    steps.addEventListener("change", () =>
      on.change({ kind: "overrule", ...about, steps: steps.value ? Number(steps.value) : null }),
    );

    this.comment = make("textarea", {
      "aria-label": say("comment"),
      "aria-describedby": "next-key",
      placeholder: say("comment"),
      dir: "auto",
      rows: 3,
      maxlength: on.longestComment,
    });
    this.comment.value = page.comment;
    let [saved, isSaving] = [page.comment, false];
    this.comment.addEventListener("input", async () => {
      if (isSaving) return;
      isSaving = true;
      while (saved !== this.comment.value) {
        // The grid shows only whether there is one, and a large class is slow to draw.
        const send = !saved.trim() === !this.comment.value.trim() ? ask : on.change;
        await send({ kind: "comment", ...about, text: (saved = this.comment.value) });
      }
      isSaving = false;
    });

    this.parts = [
      page.versions.length > 1 && versions,
      this.#reading,
      this.comment,
      make(
        "div",
        { class: "class-bar" },
        this.#run,
        page.steps.length > 0 && steps,
        button("next_pupil", on.next, "primary"),
      ),
      make("p", { class: "quiet", id: "next-key" }, say("next_key")),
    ];
    this.#show(this.#shown);
  }

  /** @param {VersionPage} version */
  #show(version) {
    this.stop();
    this.#shown = version;
    const { checked, verdict, mark } = version;
    const lines = checked.program.trimEnd().split("\n");
    this.#output.element.hidden = true;
    this.#reading.replaceChildren(
      make(
        "div",
        {},
        make("h3", {}, verdict),
        make("p", { class: "quiet" }, this.#page.help),
        mark && make("p", {}, make("strong", {}, mark.mistake), ...drawn(mark.advice)),
        mark?.doubt === "unfinished" &&
          button("more_time", () => this.#on.moreTime(checked), "tinted"),
      ),
      this.#output.element,
      make(
        "pre",
        { class: "listing", dir: "ltr", tabindex: 0, role: "group", "aria-label": say("program") },
        ...lines.map((line, i) => make(i + 1 === mark?.line ? "mark" : "span", {}, `${line}\n`)),
      ),
      (mark && casePicture(mark.case)) || "",
    );
  }

  #start() {
    const { printout, element } = this.#output;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const { program } = this.#shown.checked;
    printout.clear();
    element.hidden = false;
    element.scrollIntoView({ block: "nearest" });
    this.#run.textContent = say("stop");
    this.#sandbox = new Sandbox();
    const job = { exercise: this.#page.runs_as, board: "normal", program, seed, is_play: true };
    this.#sandbox.run(job, ({ printed, verdict, then, fault }) => {
      if (printed) printout.add(String(printed));
      if (fault) printout.add(`\n${fault === "old_safari" ? word(fault) : say("broke_down")}\n`);
      if (then === "end") printout.add(`\n${verdict ? plain(verdict.message) : say("finished")}\n`);
      if (fault || then === "end") this.stop();
      else if (then) this.#output.ask(then === "ask unseen");
    });
  }

  stop() {
    if (this.#output.hasFocus) this.#run.focus();
    this.#sandbox?.end();
    this.#sandbox = undefined;
    this.#output.stopAsking();
    this.#run.textContent = say(this.#page.is_a_game ? "play" : "run");
  }
}
