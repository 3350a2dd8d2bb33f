// One life of the worker: boot it, run requests on it, and notice when it has died.

import { byId } from "../platform/dom.js";
import { site, word } from "../platform/prerendered.js";

/** @import { Request, Response } from "../messages" */
/** @import { Downloads, FromWorker, ToWorker } from "../worker/messages" */

// Silence is counted in ticks and not by the clock, so a sleeping device raises no false alarm.
const SECONDS_SILENT_WHILE_BOOTING = 30;
const SECONDS_SILENT_WHILE_WORKING = 6;

function newWorker() {
  /** @type {Downloads} */
  const { languages, ...needed } = JSON.parse(byId("downloads").textContent);
  const messages = languages[document.documentElement.lang]?.messages;
  if (messages) needed.files.push(messages);
  // Sent as its name, since a message would wait until the page had time to deliver it.
  const name = JSON.stringify({
    site: site.href,
    touchPoints: navigator.maxTouchPoints,
    ...needed,
  });
  return new Worker(needed.scripts["main.js"], { type: "module", name });
}

export class EngineWorker {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, {resolve(response: Response): void, reject(error: Error): void}>} */
  #jobs = new Map();
  /** @type {Map<string, string>} The records that the worker holds. */
  #sent = new Map();
  #lastJob = 0;
  #silence = 0;
  #watchdog = setInterval(() => this.#tick(), 1000);
  /** @type {((error: Error) => void) | undefined} */
  #failBoot;
  isDead = false;

  /** @param {(share: number) => void} onProgress */
  constructor(onProgress) {
    /** @type {Promise<void>} */
    this.booted = new Promise((resolve, reject) => {
      this.#failBoot = reject;
      this.#worker = newWorker();
      this.#worker.addEventListener("error", () => this.#die(word("no_engine")));
      this.#worker.addEventListener("message", ({ data }) => this.#hear(data, resolve, onProgress));
    });
  }

  /**
   * @param {Omit<Request, "changes">} request
   * @param {Map<string, string>} records
   * @param {AbortSignal} [signal]
   * @returns {Promise<Response | undefined>} Undefined if `signal` called it off.
   */
  run(request, records, signal) {
    /** @type {Request["changes"]} */
    const changes = {};
    for (const key of this.#sent.keys()) if (!records.has(key)) changes[key] = null;
    for (const [key, text] of records) if (this.#sent.get(key) !== text) changes[key] = text;
    this.#sent = records;

    const job = ++this.#lastJob;
    this.#post({ kind: "start", job, request: JSON.stringify({ ...request, changes }) });
    return new Promise((resolve, reject) => {
      this.#jobs.set(job, { resolve, reject });
      signal?.addEventListener("abort", () => {
        if (this.#jobs.delete(job)) this.#post({ kind: "cancel", job });
        resolve(undefined);
      });
    });
  }

  /**
   * @param {FromWorker} message
   * @param {() => void} onReady
   * @param {(share: number) => void} onProgress
   */
  #hear(message, onReady, onProgress) {
    this.#silence = 0;
    if (message.kind === "progress") onProgress(message.share);
    if (message.kind === "failed") this.#die(word(message.cause, message.values));
    if (message.kind === "ready") {
      this.#failBoot = undefined;
      onReady();
    }
    if (message.kind === "done") {
      this.#jobs.get(message.job)?.resolve(JSON.parse(message.response));
      this.#jobs.delete(message.job);
    }
  }

  /** @param {ToWorker} message */
  #post(message) {
    this.#worker?.postMessage(message);
  }

  #tick() {
    this.#silence = this.#failBoot || this.#jobs.size ? this.#silence + 1 : 0;
    if (this.#failBoot && this.#silence > SECONDS_SILENT_WHILE_BOOTING) {
      this.#die(word("stalled"));
    } else if (!this.#failBoot && this.#silence > SECONDS_SILENT_WHILE_WORKING) {
      this.#die(word("went_wrong"));
    }
  }

  /** @param {string} reason */
  #die(reason) {
    this.isDead = true;
    clearInterval(this.#watchdog);
    this.#worker?.terminate();
    this.#failBoot?.(new Error(reason));
    for (const job of this.#jobs.values()) job.reject(new Error(reason));
    this.#jobs.clear();
  }
}
