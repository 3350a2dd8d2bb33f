// Run, Play and Stop, and what a running program prints and asks for.

import { make } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { notify } from "../../platform/status.js";
import { plain } from "../../platform/words.js";
import { fingerprint, rememberedRun, rememberRun } from "./kept.js";
import { announce, button, note, say } from "./parts.js";
import { Result } from "./result.js";
import { Output } from "../../school/output.js";
import { Sandbox } from "../../school/sandbox.js";

/** @import { ExerciseView, Job, Verdict, Words } from "../../messages" */
/** @import { FromSandbox } from "../../worker/messages" */

const PATIENCE_MS = 8000;

export class Runs {
  #exercise;
  #editor;
  #result;
  #sandbox = new Sandbox();
  /** @type {Job | undefined} While a program is running, or waiting for input. */
  #job;
  /** @type {Verdict | undefined} This run's latest. */
  #verdict;
  #patience = 0;
  /** @type {Promise<unknown>} A paste that is still being mended. */
  mending = Promise.resolve();

  #run = button("run", () => this.start(), "primary");
  #stop = button("stop", () => this.#end(say(this.#output.isAsking ? "finished" : "stopped")));
  #output = new Output(say, (line) => this.#answer(line));
  #printout = this.#output.printout;

  /**
   * @param {ExerciseView} exercise
   * @param {import("./editor.js").Editor} editor
   * @param {AbortSignal} signal
   */
  constructor(exercise, editor, signal) {
    this.#exercise = exercise;
    this.#editor = editor;
    this.#result = new Result(exercise, editor, signal);
    const play = exercise.is_a_game && button("play", () => this.start(true), "tinted");
    this.buttons = [this.#run, play, this.#stop];
    this.element = make("div", { class: "results" }, this.#result.element, this.#output.element);
    this.#stop.disabled = true;
    signal.addEventListener("abort", () => {
      clearTimeout(this.#patience);
      this.#sandbox.end();
    });
  }

  get #isBusyWithThisProgram() {
    return this.#job?.program === this.#editor.text && !this.#output.isAsking;
  }

  startOrStop() {
    if (this.#isBusyWithThisProgram) this.#stop.click();
    else this.start();
  }

  async start(isPlay = false) {
    await this.mending;
    if (this.#isBusyWithThisProgram && this.#job?.is_play === isPlay) return;
    this.#reset(true);
    const { name, board } = this.#exercise;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.#stop.disabled = false;
    this.element.classList.toggle("playing", isPlay);
    announce(say("running"));
    this.#job = { exercise: name, board, program: this.#editor.text, seed, is_play: isPlay };
    this.#awaitReports();
    this.#sandbox.run(this.#job, (report) => this.#hear(report));
    this.#result.element.scrollIntoView({ block: "nearest" });
  }

  /** For another program altogether. */
  clear() {
    this.#reset(false);
    rememberRun(this.#exercise, null);
  }

  followEdits() {
    this.#result.followEdits();
  }

  /** @param {boolean} isRunning */
  #reset(isRunning) {
    if (this.#job) this.#end();
    this.#verdict = undefined;
    this.#result.clear(isRunning);
    this.#printout.clear();
    note("");
    // News from before this run would only stand in its result's way.
    for (const topic of isRunning ? ["imported", "players"] : []) notify(topic, "");
  }

  /** Once its element is in the page, and the status region with it. */
  showLastRun() {
    const last = rememberedRun(this.#exercise);
    if (!last) return;
    try {
      this.#result.show(last.verdict, last.program);
      this.#result.compare(last.verdict.lengths);
      this.#printout.add(last.printed);
      this.#printout.takeUnheard();
      announce(last.verdict.message);
    } catch {
      // A damaged copy of a result is only a Run to press again.
      this.clear();
    }
  }

  #awaitReports() {
    this.#patience = window.setTimeout(() => announce(say("still_running")), PATIENCE_MS);
  }

  /** @param {string} line */
  #answer(line) {
    this.#awaitReports();
    this.#sandbox.answer(line);
  }

  /** @param {FromSandbox} report */
  #hear({ printed, percent, why_slow, steps_done, verdict, then, fault }) {
    if (printed) this.#printout.add(printed);
    if (percent !== undefined) this.#result.showProgress(percent);
    if (why_slow) {
      clearTimeout(this.#patience);
      announce(why_slow);
    }
    if (steps_done) this.#result.tick(steps_done, this.#job?.program ?? "");
    if (verdict) this.#judge(verdict);
    if (fault) this.#end(fault === "old_safari" ? word(fault) : say(fault));
    else if (then === "end") this.#end(this.#verdict?.message ?? say("finished"));
    else if (then) this.#ask(then === "ask unseen");
  }

  /** @param {Verdict} verdict */
  #judge(verdict) {
    this.#verdict = verdict;
    this.element.classList.remove("playing");
    this.#result.show(verdict, fingerprint(this.#job?.program ?? ""));
    if (!this.#job?.is_play) this.#result.record(verdict, this.#job?.program ?? "");
  }

  /** @param {boolean} isUnseen */
  #ask(isUnseen) {
    // A game with nothing to check has not "run" while it waits.
    const isJudged = this.#verdict && this.#verdict.outcome !== "ran";
    this.#report(isJudged ? this.#verdict?.message : say("waiting"));
    this.#output.ask(isUnseen);
  }

  /** @param {Words | string} [message] */
  #end(message) {
    const isLosingFocus = this.#stop === document.activeElement || this.#output.hasFocus;
    this.#report(message);
    this.#sandbox.end();
    this.#sandbox = new Sandbox();
    this.#job = undefined;
    this.#stop.disabled = true;
    this.#output.stopAsking();
    if (isLosingFocus) this.#run.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Words | string} [message] */
  #report(message) {
    clearTimeout(this.#patience);
    this.#result.showProgress();
    const verdict = this.#verdict;
    const done = message === verdict?.message ? (verdict?.done.map(plain) ?? []) : [];
    announce(message, [this.#printout.takeUnheard(), ...done].join(" "));
    if (!verdict || !this.#job) return;
    const program = fingerprint(this.#job.program);
    rememberRun(this.#exercise, { program, verdict, printed: this.#printout.text });
  }
}
