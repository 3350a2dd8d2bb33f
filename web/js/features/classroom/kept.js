// The class's records. They are in IndexedDB, so that they never take room that a game needs.

import { openDB } from "idb";
import { runInOrder } from "../../engine/commands.js";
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
/** @type {Response["writes"]} What could not be saved yet. It is tried again with the next save. */
let unsaved = {};

/** @type {import("../../platform/storage.js").Keeper} */
const keeper = { load, commit };

/**
 * Run a command on the class.
 * @param {Command} command
 * @returns {Promise<Reply>} Refused if the class cannot be read, since it might be written over.
 */
export const ask = (command) => runInOrder(command, keeper).catch(() => ({ refused: true }));

function records() {
  const all = new Map(stored);
  for (const [key, text] of Object.entries(unsaved)) {
    if (text === null) all.delete(key);
    else all.set(key, text);
  }
  return all;
}

/** Afresh each time, since another tab may have the class open too. */
async function load() {
  const failure = await withTable(catchUp);
  // Where storage is switched off, no class can have been saved.
  if (failure?.name === "SecurityError" || !self.indexedDB) stored ??= new Map();
  if (!stored) throw failure;
  return records();
}

/** @param {Table} table */
async function catchUp(table) {
  const [keys, texts] = await Promise.all([table.getAllKeys(), table.getAll()]);
  stored = new Map(keys.map((key, i) => [String(key), texts[i]]));
}

/** @param {import("../../platform/storage.js").Save} save */
async function commit({ writes, isOvertaken }) {
  const [changes, wasBehind] = [{ ...unsaved, ...writes }, Object.keys(unsaved).length > 0];
  let isTooLate = false;
  const failure = await withTable(async (table) => {
    await catchUp(table);
    const latest = records();
    isTooLate = isOvertaken((key) => latest.get(key) ?? null);
    for (const [key, text] of isTooLate ? [] : Object.entries(changes))
      await (text === null ? table.delete(key) : table.put(text, key));
  });
  if (isTooLate) return "overtaken";
  unsaved = changes;
  if (!failure) [stored, unsaved] = [records(), {}];
  if (failure || wasBehind) notify("classroom", failure ? say("not_kept") : "");
  return "saved";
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
