// Run and Stop, and what a running program prints and asks for.

import { withPlainDigits } from "../../platform/digits.js";
import { byId, make } from "../../platform/dom.js";
import { announce, button, say } from "./parts.js";
import { Printout } from "./printout.js";
import { Sandbox } from "./sandbox.js";
import { showVerdict } from "./verdict.js";

/** @import { ExerciseView, Job, Verdict } from "../../messages" */
/** @import { FromSandbox } from "../../worker/messages" */

const PATIENCE_MS = 8000;
const MOST_READ_ALOUD = 300;

export class Runs {
  #exercise;
  #editor;
  #sandbox = new Sandbox();
  /** @type {Job | undefined} While a program is running, or waiting for input. */
  #job;
  /** Ends when the results on show are cleared. */
  #results = new AbortController();
  #patience = 0;
  #unheard = "";
  /** @type {Verdict | undefined} From this pass through the program. */
  #verdict;

  #run = button("run", () => this.start(), "primary");
  #stop = button("stop", () => this.#end(say("stopped")));
  #progress = make("progress", { max: 100, "aria-label": say("progress"), hidden: true });
  #findings = make("div", { class: "findings" });
  #printout = new Printout();
  #output = make(
    "pre",
    { tabindex: 0, role: "group", "aria-label": say("output") },
    this.#printout.element,
  );
  #line = make("input", {
    "aria-label": say("your_input"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  #prompt = make("form", { hidden: true }, this.#line, make("button", {}, say("enter")));
  #console = make(
    "div",
    { class: "console", hidden: true },
    make("h3", {}, say("output")),
    this.#output,
    this.#prompt,
  );
  #outcome = make("div", { class: "outcome" }, byId("status"), this.#progress);

  buttons = [this.#run, this.#stop];
  element = make("div", { class: "results" }, this.#outcome, this.#findings, this.#console);

  /**
   * @param {ExerciseView} exercise
   * @param {import("./editor.js").Editor} editor
   * @param {AbortSignal} signal
   */
  constructor(exercise, editor, signal) {
    this.#exercise = exercise;
    this.#editor = editor;
    this.#stop.disabled = true;
    this.#prompt.onsubmit = (event) => {
      event.preventDefault();
      // A tablet's keyboard adds a space after a word.
      this.#answer(withPlainDigits(this.#line.value).trimEnd());
    };
    signal.addEventListener("abort", () => {
      clearTimeout(this.#patience);
      this.#results.abort();
      this.#sandbox.end();
    });
  }

  get #isBusyWithThisProgram() {
    return this.#job?.program === this.#editor.text && this.#prompt.hidden;
  }

  startOrStop() {
    if (this.#isBusyWithThisProgram) this.#stop.click();
    else this.start();
  }

  start() {
    if (this.#isBusyWithThisProgram) return;
    const program = this.#editor.text;
    this.clear();
    const { name, board } = this.#exercise;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.#stop.disabled = false;
    announce(say("running"));
    this.#outcome.scrollIntoView({ block: "nearest" });
    this.#job = { exercise: name, board, program, seed };
    this.#awaitReports();
    this.#sandbox.run(this.#job, (report) => this.#hear(report));
  }

  clear() {
    if (this.#job) this.#end();
    this.#results.abort();
    this.#results = new AbortController();
    this.#findings.replaceChildren();
    this.#printout.clear();
    this.#unheard = this.#outcome.dataset.outcome = "";
    this.#console.hidden = true;
    this.#editor.pointAt([]);
    announce();
  }

  #awaitReports() {
    this.#verdict = undefined;
    this.#patience = window.setTimeout(() => announce(say("still_running")), PATIENCE_MS);
  }

  /** @param {string} line */
  #answer(line) {
    if (!this.#job || this.#line.readOnly) return;
    // It stays in place, so that a tablet keeps its keyboard up.
    Object.assign(this.#line, { value: "", readOnly: true });
    this.#printout.add(`${line}\n`);
    this.#awaitReports();
    this.#sandbox.answer(line);
  }

  /** @param {FromSandbox} report */
  #hear({ printed, percent, why_slow, verdict, then, fault }) {
    if (printed) {
      if (this.#console.hidden) this.#console.hidden = false;
      this.#printout.add(printed);
      this.#unheard = (this.#unheard + printed).slice(-MOST_READ_ALOUD);
    }
    if (percent !== undefined) Object.assign(this.#progress, { hidden: false, value: percent });
    if (why_slow) {
      clearTimeout(this.#patience);
      announce(why_slow);
    }
    if (verdict) this.#judge(verdict);
    if (fault) this.#end(say(fault));
    else if (then === "end") this.#end(this.#verdict?.message ?? say("finished"));
    else if (then === "ask") this.#ask();
  }

  /** @param {Verdict} verdict */
  #judge(verdict) {
    this.#verdict = verdict;
    this.#outcome.dataset.outcome = verdict.outcome;
    if (this.#job?.program === this.#editor.text) this.#editor.pointAt(verdict.lines);
    showVerdict(this.#findings, verdict, this.#exercise, this.#results.signal);
  }

  #ask() {
    this.#report(this.#verdict?.message ?? say("waiting"));
    this.#console.hidden = this.#prompt.hidden = this.#line.readOnly = false;
    this.#line.focus();
  }

  /** @param {Verdict["message"] | string} [message] */
  #end(message) {
    const isLosingFocus = [this.#stop, this.#line].some((each) => each === document.activeElement);
    this.#sandbox.end();
    this.#sandbox = new Sandbox();
    this.#job = undefined;
    this.#stop.disabled = this.#prompt.hidden = true;
    if (isLosingFocus) this.#run.focus({ preventScroll: true });
    this.#report(message);
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Verdict["message"] | string} [message] */
  #report(message) {
    clearTimeout(this.#patience);
    this.#progress.hidden = true;
    this.#printout.draw();
    announce(message, this.#unheard);
    this.#unheard = "";
  }
}
