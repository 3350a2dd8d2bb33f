// Check all. Each program gets a fresh sandbox, and what it returns goes to the judge's.

import { Sandbox } from "../../school/sandbox.js";

/** @import { Job, Ruling, Testimony, ToCheck, WithMark } from "../../messages" */
/** @import { FromSandbox } from "../../worker/messages" */

const RUNNERS = "codebreaker.school.marking";
/** Playing every secret takes long, so a strategy may go on while it makes progress. */
const [MOST_MS_SILENT, MOST_MS] = [20_000, 120_000];
const LONGEST_EVIDENCE = 10_000_000;

/** A sandbox that is asked one thing at a time. */
class AskedSandbox {
  #sandbox = new Sandbox();
  #job;
  #isTrusted;
  #isStarted = false;
  /** @type {(report: FromSandbox & Testimony & Ruling) => void} */
  #hear = () => {};

  /** @param {"witness" | "judge"} role */
  constructor(role) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.#isTrusted = role === "judge";
    this.#job = { exercise: "", board: "normal", program: "", seed, runner: `${RUNNERS}.${role}` };
  }

  /**
   * @param {string | Partial<Job>} message Its job, or else a line for it.
   * @param {AbortSignal} signal
   * @returns {Promise<Testimony & Ruling>} Rejects with the name of a breakdown.
   */
  ask(message, signal) {
    let patience = 0;
    let stop = () => {};
    return new Promise((resolve, reject) => {
      const wait = () => {
        clearTimeout(patience);
        patience = window.setTimeout(stop, MOST_MS_SILENT);
      };
      signal.addEventListener("abort", (stop = () => reject("too_slow")));
      this.#hear = (report) => {
        if (report.fault === "old_safari" && this.#isTrusted) reject(report.fault);
        else if (report.fault) reject(report.fault === "too_deep" ? "too_deep" : "crashed");
        else if ("percent" in report) wait();
        else resolve(report);
      };
      if (signal.aborted) return stop();
      wait();
      this.#send(message);
    }).finally(() => {
      clearTimeout(patience);
      signal.removeEventListener("abort", stop);
    });
  }

  /** @param {string | Partial<Job>} message */
  #send(message) {
    const job = typeof message === "string" ? this.#job : { ...this.#job, ...message };
    if (!this.#isStarted) this.#sandbox.run(job, (report) => this.#hear(Object(report)));
    this.#isStarted = true;
    if (typeof message === "string") this.#sandbox.answer(message);
  }

  end() {
    this.#sandbox.end();
  }
}

/**
 * @param {ToCheck[]} programs
 * @param {AbortSignal} stopped
 * @returns {AsyncGenerator<[ToCheck, WithMark["outcome"]]>} Throws if Python cannot start at all.
 */
export async function* marksOf(programs, stopped) {
  let [judge, witness, next] = [
    new AskedSandbox("judge"),
    new AskedSandbox("witness"),
    new AskedSandbox("witness"),
  ];
  try {
    // Once the judge has answered, whatever goes wrong is a program's doing.
    await judge.ask(JSON.stringify({ exercise: "score", evidence: "" }), stopped);
    for (const program of programs) {
      if (stopped.aborted) return;
      const timeUp = new AbortController();
      const stop = () => timeUp.abort();
      const limit = setTimeout(stop, MOST_MS);
      stopped.addEventListener("abort", stop);
      /** @type {WithMark["outcome"]} */
      const outcome = await markOf(program, witness, judge, timeUp.signal).catch((why) => why);
      clearTimeout(limit);
      stopped.removeEventListener("abort", stop);
      if (stopped.aborted) return;
      witness.end();
      // The one after next starts Python while the next is being checked.
      [witness, next] = [next, new AskedSandbox("witness")];
      if (typeof outcome === "string") {
        // It may be in the middle of that program, or have gone down with it.
        judge.end();
        judge = new AskedSandbox("judge");
      }
      yield [program, outcome];
    }
  } finally {
    for (const each of [judge, witness, next]) each.end();
  }
}

/**
 * @param {ToCheck} toCheck
 * @param {AskedSandbox} witness
 * @param {AskedSandbox} judge
 * @param {AbortSignal} signal
 */
async function markOf({ exercise, program }, witness, judge, signal) {
  const { evidence } = await witness.ask({ exercise, program }, signal);
  const isUsable = typeof evidence === "string" && evidence.length <= LONGEST_EVIDENCE;
  let message = JSON.stringify({ exercise, evidence: isUsable ? evidence : "" });
  for (;;) {
    const { mark, history } = await judge.ask(message, signal);
    if (mark) return mark;
    const { guess } = await witness.ask(history ?? "", signal);
    message = JSON.stringify({ guess: typeof guess === "string" ? guess.slice(0, 60) : "" });
  }
}
