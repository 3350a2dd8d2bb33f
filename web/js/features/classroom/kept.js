// The class's records. They are in IndexedDB, so that they never take room that a game needs.

import { openDB } from "idb";
import { runOn } from "../../engine/commands.js";
import { notify } from "../../platform/status.js";
import { BASE } from "../../platform/storage.js";
import { say } from "./parts.js";

/** @import { Command, Reply, Response } from "../../messages" */
/** @typedef {import("idb").IDBPObjectStore<any, ["records"], "records", "readwrite">} Table */

const TABLE = "records";
/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opening;
/** @type {Map<string, string>} */
let records = new Map();
/** Once the database has failed, the class lives on in this tab alone. */
let isKept = true;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Run a command on the class, after all earlier ones.
 * @param {Command} command
 * @returns {Promise<Reply>}
 */
export const ask = (command) =>
  inTurn(async () => {
    const response = await runOn(new Map(records), command);
    for (const notice of response?.notices ?? []) notify(notice, notice);
    await save(response?.writes ?? {});
    return response?.reply ?? {};
  });

export const clearClass = () =>
  inTurn(() => save(Object.fromEntries([...records.keys()].map((key) => [key, null]))));

/**
 * @template T
 * @param {() => Promise<T>} act
 */
function inTurn(act) {
  // Read afresh each time, since another tab may have the class open too.
  const done = queue.then(() => withTable(load)).then(act);
  queue = done;
  return done;
}

/** @param {Table} table */
async function load(table) {
  const [keys, texts] = await Promise.all([table.getAllKeys(), table.getAll()]);
  records = new Map(keys.map((key, i) => [String(key), texts[i]]));
}

/** @param {Response["writes"]} writes */
async function save(writes) {
  const changes = Object.entries(writes);
  if (!changes.length) return;
  for (const [key, text] of changes) {
    if (text === null) records.delete(key);
    else records.set(key, text);
  }
  await withTable((table) =>
    Promise.all(changes.map(([key, text]) => (text ? table.put(text, key) : table.delete(key)))),
  );
  if (!isKept) notify("classroom", say("not_kept"));
}

/** @param {(table: Table) => Promise<unknown>} use */
async function withTable(use) {
  if (!isKept) return;
  try {
    opening ??= openDB(`${BASE}@class`, 1, { upgrade: (made) => made.createObjectStore(TABLE) });
    const transaction = (await opening).transaction(TABLE, "readwrite");
    await Promise.all([use(transaction.store), transaction.done]);
  } catch {
    isKept = false;
  }
}
