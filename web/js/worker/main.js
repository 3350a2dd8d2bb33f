// The worker: runs the engine's commands in short slices, the newest first, so that a Check
// never waits behind a hint.

import { obtain } from "./downloads.js";
import { Failure } from "./failure.js";
import { startPython } from "./python.js";

/** @import { FromWorker, Source, ToWorker } from "./messages" */

const SLICE_SECONDS = 0.004;
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
const SIGN_OF_LIFE_MS = 500;

/**
 * @type {{
 *   start(job: number, request: string): void,
 *   cancel(job: number): void,
 *   advance(job: number, seconds: number): string | undefined,
 * }}
 */
let session;
/** @type {number[]} */
let jobs = [];
let lastSpoke = 0;
let isSliceQueued = false;

/** @param {FromWorker} message */
function tell(message) {
  lastSpoke = performance.now();
  postMessage(message);
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  const detail = String(error).trim().split("\n").at(-1) ?? "";
  const { word, values } = error instanceof Failure ? error : new Failure("crashed", { detail });
  tell({ kind: "failed", cause: word, values });
}

// A message to ourselves lets the page's messages in between slices, without a timer's delay.
const slices = new MessageChannel();
slices.port1.addEventListener("message", () => {
  isSliceQueued = false;
  try {
    runSlice();
  } catch (error) {
    fail(error);
  }
});
slices.port1.start();

function runSlice() {
  const job = jobs.at(-1);
  if (job === undefined) return;
  const response = session.advance(job, SLICE_SECONDS);
  if (response) {
    jobs.pop();
    tell({ kind: "done", job, response });
  } else if (performance.now() - lastSpoke > SIGN_OF_LIFE_MS) {
    tell({ kind: "working" });
  }
  if (jobs.length && !isSliceQueued) slices.port2.postMessage((isSliceQueued = true));
}

/** @param {Source} source */
async function boot(source) {
  // Tried first, so that nothing is downloaded in vain.
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch {
    throw new Failure("no_wasm");
  }
  const script = (/** @type {string} */ name) => source.site + source.scripts[name];
  const files = obtain(source, (share) => tell({ kind: "progress", share }));
  const python = await startPython({
    script,
    files,
    touchPoints: source.touchPoints,
    archives: ["engine"],
  });
  session = python.pyimport("codebreaker.app.session").Session();
  tell({ kind: "ready" });
}

/** @param {ToWorker} message */
async function receive(message) {
  if (message.kind === "start") {
    session.start(message.job, message.request);
    jobs.push(message.job);
    runSlice();
  } else {
    session.cancel(message.job);
    jobs = jobs.filter((job) => job !== message.job);
  }
}

addEventListener("message", (event) => receive(event.data).catch(fail));
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  fail(event.reason);
});
boot(JSON.parse(self.name)).catch(fail);
