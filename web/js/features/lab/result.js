// What a run came to: the steps done, and the failing case or the strategy's place in the table.

import { runInBackground, runInOrder } from "../../engine/commands.js";
import { all, byId, make } from "../../platform/dom.js";
import { drawn } from "../../platform/words.js";
import { refresh } from "../../router.js";
import { turn } from "../../state.js";
import { casePicture } from "../../school/case.js";
import { fingerprint } from "./kept.js";
import { announce, button, say } from "./parts.js";
import { compared } from "./standings.js";
import { stepper } from "./stepper.js";
import { openWatch } from "./watch.js";

/** @import { ExerciseView, Verdict } from "../../messages" */

export class Result {
  #exercise;
  #editor;
  /** Ends when what is on show is cleared. */
  #showing = new AbortController();
  /** @type {number | undefined} The fingerprint of the program that it is about. */
  #program;

  #stale = make("span", { class: "quiet", hidden: true }, say("stale"));
  #invitation = make("p", { class: "quiet" }, say("no_result"));
  #done = make("div", { class: "steps-done" });
  #progress = make("progress", { max: 100, "aria-label": say("progress"), hidden: true });
  #findings = make("div", { class: "findings" });
  #standings = make("div", { class: "standings" });
  element = make(
    "section",
    { class: "card result", tabindex: 0, "aria-label": say("result") },
    make("header", {}, make("h3", {}, say("result")), this.#stale),
    this.#invitation,
    this.#done,
    byId("status"),
    this.#progress,
    this.#findings,
  );

  /**
   * @param {ExerciseView} exercise
   * @param {import("./editor.js").Editor} editor
   * @param {AbortSignal} signal
   */
  constructor(exercise, editor, signal) {
    this.#exercise = exercise;
    this.#editor = editor;
    signal.addEventListener("abort", () => this.#showing.abort());
  }

  /** @param {boolean} isRunning */
  clear(isRunning) {
    this.#showing.abort();
    this.#showing = new AbortController();
    this.#program = undefined;
    for (const part of [this.#done, this.#findings, this.#standings]) part.replaceChildren();
    this.#invitation.hidden = isRunning;
    this.#stale.hidden = true;
    this.element.dataset.outcome = "";
    this.#editor.pointAt({});
    announce();
  }

  /** @param {number} [percent] None to hide it. */
  showProgress(percent) {
    Object.assign(this.#progress, { hidden: percent === undefined, value: percent ?? 0 });
  }

  /**
   * All but its message, which is the caller's to announce.
   * @param {Verdict} verdict
   * @param {number} program The fingerprint of the program that was run.
   */
  show(verdict, program) {
    this.clear(true);
    this.#program = program;
    const { outcome, steps_done, done, lines, on_the_line, repair, moments, games } = verdict;
    const { steps, next } = this.#exercise;
    const isPartWay = outcome !== "passed" && steps_done > 0;
    const whichStep = steps_done < this.#exercise.steps_done ? "broken_step" : "next_step";
    const editor = this.#editor;
    this.element.dataset.outcome = outcome;
    this.#done.append(
      ...done.map((words) => make("p", {}, ...drawn(words))),
      isPartWay ? make("h4", {}, say(whichStep, { name: steps[steps_done].label })) : "",
    );
    this.followEdits();
    const isCurrent = this.#stale.hidden;
    const marks = { faults: lines, advice: on_the_line, character: repair };
    if (isCurrent) editor.pointAt(marks);

    const light = (/** @type {number} */ lit) => editor.pointAt({ lit });
    const onTheProgram = make(
      "div",
      { class: "on-the-program" },
      repair && button("repair", () => editor.mend(repair.program), "tinted"),
      moments.length > 0 && stepper(moments, editor.text, light),
    );
    const onwards = make(
      "div",
      { class: "inline" },
      outcome === "passed" &&
        next &&
        make("a", { class: "button tinted", href: `#/${next.route}` }, next.label),
      games.length > 0 && button("watch", () => openWatch(games)),
    );
    const picture = casePicture(verdict.case) || "";
    const forNow = isCurrent ? onTheProgram : "";
    // With a pass the way on comes first. Otherwise the mistake does.
    const parts = outcome === "passed" ? [onwards, picture, forNow] : [picture, forNow, onwards];
    this.#findings.append(...parts, this.#standings);
    this.element.scrollTop = 0;
  }

  /** Its lines and its repair no longer apply once the program has changed. */
  followEdits() {
    if (this.#program === undefined) return;
    this.#stale.hidden = fingerprint(this.#editor.text) === this.#program;
    for (const part of all(".on-the-program", this.element)) part.hidden = !this.#stale.hidden;
  }

  /**
   * As soon as a step is done, so that stopping a slow check costs nothing.
   * @param {number} steps_done
   * @param {string} text
   */
  tick(steps_done, text) {
    if (steps_done > this.#exercise.steps_done) this.record({ steps_done, lengths: [] }, text);
  }

  /**
   * @param {Pick<Verdict, "steps_done" | "lengths">} verdict Its ticks and its total are saved.
   * @param {string} text The program that was run.
   */
  async record({ steps_done, lengths }, text) {
    const { signal } = this.#showing;
    const run = { at: turn(), steps_done, lengths, text };
    const { standings } = await runInOrder({ kind: "record_run", ...run });
    refresh();
    if (!standings || signal.aborted) return;
    this.#standings.replaceChildren(...compared(standings));
    if (standings.some(({ figures }) => !figures.length)) this.compare(lengths);
  }

  /** @param {number[]} lengths */
  async compare(lengths) {
    if (!lengths.length) return;
    const command = { at: turn(), steps_done: 0, lengths };
    const played = await runInBackground({ kind: "standings", ...command }, this.#showing.signal);
    if (played?.standings) this.#standings.replaceChildren(...compared(played.standings));
  }
}
