// Commands to the Python engine: each runs on the saved records, and its writes are saved.

import { EngineWorker } from "./life.js";
import { announceWorkSaved } from "../platform/lasting.js";
import { isCurrentVersion } from "../platform/offline.js";
import { followRegion, page, word } from "../platform/prerendered.js";
import { notify, showFailure, showProgress } from "../platform/status.js";
import { forgetView } from "../platform/remembered.js";
import { ownShelf, read, snapshot, storeOf, write } from "../platform/storage.js";

/** @import { Command, Reply, Response } from "../messages" */

const MOST_ATTEMPTS = 3;

/** @type {Promise<EngineWorker> | undefined} Started by the first command. */
let running;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Set<string>} */
const noticesGiven = new Set();

/**
 * Run a command after all earlier ones.
 * @param {Command} command
 * @returns {Promise<Reply>}
 */
export function runInOrder(command) {
  const reply = queue.then(async () => (await run(command)) ?? {});
  queue = reply;
  return reply;
}

/** Settles once the commands so far have been answered. */
export const caughtUp = () => queue;

/**
 * Run a slow command without holding up later ones.
 * @param {Command} command
 * @param {AbortSignal} signal
 * @returns {Promise<Reply | undefined>} Undefined if `signal` called it off.
 */
export const runInBackground = (command, signal) => queue.then(() => run(command, signal));

/** @returns {Promise<EngineWorker>} */
async function boot() {
  try {
    const worker = new EngineWorker(showProgress);
    await worker.booted;
    return worker;
  } catch (error) {
    await showFailure(/** @type {Error} */ (error).message);
    // The draft row is saved, and a reload also picks up a fixed or newer site.
    return reload();
  } finally {
    showProgress(null);
  }
}

/** @returns {Promise<never>} */
function reload() {
  location.reload();
  return new Promise(() => {});
}

/**
 * @param {Command} command
 * @param {AbortSignal} [signal]
 */
async function run(command, signal) {
  for (;;) {
    await living();
    const records = snapshot();
    const response = await runOn(records, command, signal);
    if (!response) return undefined;
    // If a record changed meanwhile, here or in another tab, the command runs again.
    if (Object.keys(response.writes).every((key) => read(key) === (records.get(key) ?? null))) {
      response.notices.forEach(noteOnce);
      const reply = saved(response);
      const isWork = "at" in command || !!response.reply.if_unsaved;
      if (isWork && Object.keys(response.writes).length) announceWorkSaved();
      return reply;
    }
  }
}

/**
 * Run a command on any records. Its writes are left for the caller to save.
 * @param {Map<string, string>} records
 * @param {Command} command
 * @param {AbortSignal} [signal]
 * @returns {Promise<Omit<Response, "region"> | undefined>} Undefined if `signal` called it off.
 */
export async function runOn(records, command, signal) {
  for (let deaths = 0; deaths < MOST_ATTEMPTS; deaths++) {
    const worker = await living();
    if (signal?.aborted) return undefined;
    const response = await worker.run(request(command), records, signal).catch(() => null);
    if (response) followRegion(response.region);
    if (response !== null) return response;
  }
  return { reply: { refused: true, message: [word("went_wrong")] }, writes: {}, notices: [] };
}

/**
 * Run a command as any player on this device. For another, its writes are all or nothing.
 * @param {string} shelf
 * @param {Command} command
 * @returns {Promise<Reply>}
 */
export async function runAs(shelf, command) {
  if (shelf === ownShelf) return runInOrder(command);
  const store = storeOf(shelf);
  const { reply = {}, writes = {} } = (await runOn(snapshot(store), command)) ?? {};
  return store.writeWhole(writes) ? reply : { refused: true, message: [reply.if_unsaved ?? ""] };
}

/**
 * @param {Omit<Response, "region">} response
 * @returns {Reply}
 */
function saved({ reply, writes }) {
  const isKept = !Object.keys(writes).length || write(writes, { allOrNothing: !!reply.if_unsaved });
  // The engine sends the player on only when it has just changed what is there.
  if (reply.go) forgetView(reply.go);
  return isKept ? reply : { refused: true, message: [reply.if_unsaved ?? ""] };
}

/** @returns {Promise<EngineWorker>} The worker, restarted first if it has died. */
async function living() {
  const awaited = (running ??= boot());
  const worker = await awaited;
  if (!worker.isDead) return worker;
  // After an update the files on offer are another version's, so only a reload is safe.
  if (running === awaited) running = isCurrentVersion() ? boot() : reload();
  return living();
}

/** @param {Command} command */
function request(command) {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return {
    command,
    today: local.toISOString().slice(0, 10),
    now: now.getTime(),
    entropy: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""),
    site: page,
    languages: [...navigator.languages],
  };
}

/** @param {string} text */
function noteOnce(text) {
  if (!noticesGiven.has(text)) notify(text, text);
  noticesGiven.add(text);
}
