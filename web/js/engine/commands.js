// Commands to the Python engine: each runs on the saved records, and its writes are saved.

import { EngineWorker } from "./life.js";
import { announceWorkSaved } from "../platform/lasting.js";
import { localDate } from "../platform/mornings.js";
import { isCurrentVersion } from "../platform/offline.js";
import { followRegion, page, word } from "../platform/prerendered.js";
import { notify, showFailure, showProgress } from "../platform/status.js";
import { forgetView } from "../platform/remembered.js";
import { keeperOf, ownShelf, playerRecords } from "../platform/storage.js";

/** @import { Command, Reply, Request, Response } from "../messages" */
/** @import { Keeper } from "../platform/storage.js" */

const MOST_ATTEMPTS = 3;
const OWN = keeperOf(ownShelf);

/** @type {Promise<EngineWorker> | undefined} Started by the first command. */
let running;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Set<string>} */
const noticesGiven = new Set();
/** Once a record from a newer version has been met, this tab saves nothing more. */
let isOutdated = false;

/**
 * Run a command after all earlier ones.
 * @param {Command} command
 * @param {Keeper} [keeper] Of another player's records, or the class's.
 * @returns {Promise<Reply>}
 */
export function runInOrder(command, keeper = OWN) {
  const reply = queue.then(async () => (await run(command, keeper)) ?? {});
  queue = reply.catch(() => {});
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
export const runInBackground = (command, signal) => queue.then(() => run(command, OWN, signal));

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
 * @param {Keeper} keeper
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply | undefined>} Undefined if `signal` called it off.
 */
async function run(command, keeper, signal) {
  for (;;) {
    await living();
    const records = await keeper.load();
    const response = await responseTo(request(command, keeper), records, signal);
    if (response === undefined) return undefined;
    if (response === null) return refusal(word("went_wrong"));
    const { reply, writes, notices, region, is_outdated } = response;
    const keys = Object.keys(writes);
    followRegion(region);
    notices.forEach(noteOnce);
    if (is_outdated || (isOutdated && keys.length)) return stopAsOutdated();
    if (!keys.length) return acted(reply);
    const saving = await keeper.commit({
      writes,
      allOrNothing: !!reply.if_unsaved,
      isOvertaken: (read) => keys.some((key) => read(key) !== (records.get(key) ?? null)),
    });
    // A record has changed meanwhile, here or in another tab, so the command runs again.
    if (saving === "overtaken") continue;
    if (saving === "no room") return refusal(reply.if_unsaved ?? "");
    if ("at" in command || reply.if_unsaved || keeper.shelf === undefined) announceWorkSaved();
    return acted(reply);
  }
}

/**
 * @param {Omit<Request, "changes">} asked
 * @param {Map<string, string>} records
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response | null | undefined>} Null if the worker kept dying of it.
 */
async function responseTo(asked, records, signal) {
  for (let deaths = 0; deaths < MOST_ATTEMPTS; deaths++) {
    const worker = await living();
    if (signal?.aborted) return undefined;
    const response = await worker.run(asked, records, signal).catch(() => null);
    if (response !== null) return response;
  }
  return null;
}

/** @param {string} why */
const refusal = (why) => ({ refused: true, message: [why] });

function stopAsOutdated() {
  isOutdated = true;
  notify("update", word("outdated"), { label: word("reload"), act: reload });
  return refusal(word("nothing_changed"));
}

/** @param {Reply} reply */
function acted(reply) {
  // The engine sends the player on only when it has just changed what is there.
  if (reply.go) forgetView(reply.go);
  return reply;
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

/**
 * @param {Command} command
 * @param {Keeper} keeper
 */
function request(command, { shelf }) {
  const now = new Date();
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return {
    command,
    today: localDate(now),
    now: now.getTime(),
    entropy: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""),
    site: page,
    languages: [...navigator.languages],
    players: playerRecords(),
    shelf,
  };
}

/** @param {string} text */
function noteOnce(text) {
  if (!noticesGiven.has(text)) notify(text, text);
  noticesGiven.add(text);
}
