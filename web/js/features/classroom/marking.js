// Check all. A pupil's programs go to one sandbox, and what they return goes to the judge's.

import { Sandbox } from "../../school/sandbox.js";

/** @import { Checked, Ruling, Testimony, ToCheck } from "../../messages" */
/** @import { FromSandbox } from "../../worker/messages" */
/** @typedef {"too_slow" | "too_deep" | "crashed"} Breakdown */
/** @typedef {FromSandbox & Testimony & Ruling} Heard */

const RUNNERS = "codebreaker.school.marking";
/** Playing every secret takes long, so a strategy may go on while it makes progress. */
const [MOST_MS_SILENT, MOST_MS] = [20_000, 120_000];
const LONGEST_EVIDENCE = 10_000_000;

/** A sandbox that is sent one program after another. */
class Checker {
  #sandbox = new Sandbox();
  /** @type {(report: Heard) => void} */
  #hear = () => {};
  /** @type {Heard | undefined} */
  #fault;

  /** @param {"witness" | "judge"} role */
  constructor(role) {
    const job = {
      exercise: "",
      board: "normal",
      program: "",
      seed: 0,
      runner: `${RUNNERS}.${role}`,
    };
    this.#sandbox.run(job, (report) => {
      if (Object(report).fault) this.#fault = report;
      this.#hear(Object(report));
    });
  }

  /**
   * @param {object} message
   * @param {(report: Heard) => void} hear
   */
  send(message, hear) {
    this.#hear = hear;
    if (this.#fault) hear(this.#fault);
    else this.#sandbox.answer(JSON.stringify(message));
  }

  end() {
    this.#sandbox.end();
  }
}

/**
 * @param {ToCheck[][]} batches Each can share a sandbox.
 * @param {object} how
 * @param {AbortSignal} how.stopped
 * @param {(checked: Checked) => void} how.onMark
 * @param {boolean} [how.isPatient] Then no program runs out of time.
 * @returns {Promise<void>} Rejects if Python cannot start at all.
 */
export async function mark(batches, { stopped, onMark, isPatient = false }) {
  let judge = new Checker("judge");
  // The next one starts Python while this one is at work.
  let [witness, next] = [new Checker("witness"), new Checker("witness")];
  const takeTheNext = () => {
    witness.end();
    [witness, next] = [next, new Checker("witness")];
  };

  /**
   * @param {ToCheck} toCheck
   * @param {object} testimony
   */
  async function haveJudged({ exercise, text }, testimony) {
    let { mark } = await ruling(judge, { exercise, ...testimony }, stopped);
    if (!mark && !stopped.aborted) {
      judge.end();
      judge = new Checker("judge");
      ({ mark } = await ruling(judge, { exercise, evidence: "", breakdown: "crashed" }, stopped));
    }
    if (mark) onMark({ exercise, text, mark });
  }

  let judging = Promise.resolve();
  try {
    // Once the judge has answered, whatever goes wrong is a program's doing.
    const { fault } = await ruling(judge, { exercise: "score", evidence: "" }, stopped);
    if (fault) throw fault;
    for (const batch of batches) {
      for (const program of batch) {
        const testimony = await testimonyOf(witness, program, isPatient, stopped);
        if (stopped.aborted) return;
        if (testimony.breakdown || program === batch.at(-1)) takeTheNext();
        await judging;
        judging = haveJudged(program, testimony);
      }
    }
    await judging;
  } finally {
    for (const checker of [judge, witness, next]) checker.end();
  }
}

/**
 * @param {Checker} judge
 * @param {object} message
 * @param {AbortSignal} stopped
 * @returns {Promise<Heard>}
 */
const ruling = (judge, message, stopped) =>
  new Promise((resolve) => {
    if (stopped.aborted) resolve({});
    stopped.addEventListener("abort", () => resolve({}));
    judge.send(message, resolve);
  });

/**
 * After a breakdown, the evidence is that of the steps done until then.
 * @param {Checker} witness
 * @param {ToCheck} toCheck
 * @param {boolean} isPatient
 * @param {AbortSignal} stopped
 * @returns {Promise<{evidence: string, breakdown?: Breakdown}>}
 */
const testimonyOf = (witness, { exercise, program }, isPatient, stopped) =>
  new Promise((resolve) => {
    let evidence = "";
    const timeUp = (/** @type {number} */ ms) => (isPatient ? 0 : window.setTimeout(giveUp, ms));
    const giveUp = () => end("too_slow");
    const limit = timeUp(MOST_MS);
    let patience = timeUp(MOST_MS_SILENT);
    /** @param {Breakdown} [breakdown] */
    function end(breakdown) {
      for (const timer of [limit, patience]) clearTimeout(timer);
      stopped.removeEventListener("abort", giveUp);
      resolve({ evidence, breakdown });
    }
    if (stopped.aborted) return giveUp();
    stopped.addEventListener("abort", giveUp);
    witness.send({ exercise, program }, ({ fault, evidence: told, is_final }) => {
      if (typeof told === "string") evidence = told.length <= LONGEST_EVIDENCE ? told : "";
      if (fault) return end(fault === "too_deep" ? fault : "crashed");
      if (is_final) return end();
      clearTimeout(patience);
      patience = timeUp(MOST_MS_SILENT);
    });
  });
