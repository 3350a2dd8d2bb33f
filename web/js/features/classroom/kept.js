// The class's records. They are in IndexedDB, so that they never take room that a game needs.

import { openDB } from "idb";
import { runOn } from "../../engine/commands.js";
import { announceWorkSaved } from "../../platform/lasting.js";
import { notify } from "../../platform/status.js";
import { BASE } from "../../platform/storage.js";
import { say } from "./parts.js";

/** @import { Command, Reply, Response } from "../../messages" */
/** @typedef {import("idb").IDBPObjectStore<any, ["records"], "records", "readwrite">} Table */

const TABLE = "records";
/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opening;
/** @type {Map<string, string> | undefined} As last read. Undefined until a read has worked. */
let stored;
/** @type {Response["writes"]} What could not be saved yet. It is tried again with each command. */
let unsaved = {};
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Run a command on the class, after all earlier ones.
 * @param {Command} command
 * @returns {Promise<Reply>} Refused if the class cannot be read, since it might be written over.
 */
export const ask = (command) =>
  inTurn(async () => {
    if (!stored) return { refused: true };
    const response = await runOn(records(), command);
    for (const notice of response?.notices ?? []) notify(notice, notice);
    await save(response?.writes ?? {});
    return response?.reply ?? {};
  });

export const clearClass = () =>
  inTurn(() => save(Object.fromEntries([...records().keys()].map((key) => [key, null]))));

/**
 * @template T
 * @param {() => Promise<T>} act
 */
function inTurn(act) {
  // Read afresh each time, since another tab may have the class open too.
  const done = queue.then(load).then(act);
  queue = done;
  return done;
}

function records() {
  const all = new Map(stored);
  for (const [key, text] of Object.entries(unsaved)) {
    if (text === null) all.delete(key);
    else all.set(key, text);
  }
  return all;
}

async function load() {
  const failure = await withTable(async (table) => {
    const [keys, texts] = await Promise.all([table.getAllKeys(), table.getAll()]);
    stored = new Map(keys.map((key, i) => [String(key), texts[i]]));
  });
  // Where storage is switched off, no class can have been saved.
  if (failure?.name === "SecurityError" || !self.indexedDB) stored ??= new Map();
}

/** @param {Response["writes"]} writes */
async function save(writes) {
  const wasBehind = Object.keys(unsaved).length > 0;
  const changes = Object.entries(Object.assign(unsaved, writes));
  if (!changes.length) return;
  const failure = await withTable((table) =>
    Promise.all(changes.map(([key, text]) => (text ? table.put(text, key) : table.delete(key)))),
  );
  if (failure) return Object.keys(writes).length && notify("classroom", say("not_kept"));
  [stored, unsaved] = [records(), {}];
  if (wasBehind) notify("classroom", "");
  announceWorkSaved();
}

/**
 * Safari closes the connection of a tab in the background, so a failure gets a new one.
 * @param {(table: Table) => Promise<unknown>} use
 * @returns {Promise<Error | undefined>} Why it did not work.
 */
async function withTable(use, mayTryAgain = true) {
  try {
    opening ??= openDB(`${BASE}@class`, 1, { upgrade: (made) => made.createObjectStore(TABLE) });
    const transaction = (await opening).transaction(TABLE, "readwrite");
    await Promise.all([use(transaction.store), transaction.done]);
  } catch (error) {
    opening?.then((broken) => broken.close()).catch(() => {});
    opening = undefined;
    return mayTryAgain ? withTable(use, false) : Object(error);
  }
}
