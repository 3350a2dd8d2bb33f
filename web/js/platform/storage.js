// This player's records in localStorage, and news of changes to them.

import { forgetMornings } from "./mornings.js";
import { attempt, Store } from "./store.js";

/** @import { Changes } from "./store.js" */

// playing.js has settled these.
const { base = "", shelf = "", prefix: PREFIX = "" } = document.documentElement.dataset;
export const [BASE, ownShelf] = [base, shelf];
/** Keys under this are written by the page. Of those, the engine sees only the draft rows. */
export const PAGE_KEYS = "ui/";
const PAGES_OWN = /^ui\/(?!draft\/)/;

/** Losing one of these to another tab loses no play. */
const ONLY_A_PLACE = /^(ui\/|place)/;

const store = new Store(() => localStorage, PREFIX, reportOvertaken);
/** @type {((saving: boolean) => void)[]} */
const savingListeners = [];
let onPlayOvertaken = () => {};
let wasSaved = true;

/** @param {(saving: boolean) => void} listener Told whenever saving stops or starts again. */
export function watchSaving(listener) {
  savingListeners.push(listener);
}

/** @param {() => void} listener Told when unsaved play gives way to what another tab has saved. */
export function watchOvertaking(listener) {
  onPlayOvertaken = listener;
}

/** @param {string[]} keys */
function reportOvertaken(keys) {
  if (!keys.every((key) => ONLY_A_PLACE.test(key))) onPlayOvertaken();
  // That tab had room, so there may be some for the rest.
  queueMicrotask(() => write({}));
}

function reportSaving() {
  if (wasSaved === store.isSaved) return;
  wasSaved = store.isSaved;
  for (const listener of savingListeners) listener(wasSaved);
}

/** @param {() => void} listener Told when another tab changes a record of the engine's. */
export function watchOtherTabs(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || (key.startsWith(PREFIX) && !key.startsWith(PREFIX + PAGE_KEYS))) listener();
  });
}

/** Whether a reload would find everything again. */
export const isAllSaved = () => store.isSaved;

/** @param {string} key */
export const read = (key) => store.read(key);

/** @param {string} shelf */
export const storeOf = (shelf) =>
  shelf === ownShelf ? store : new Store(() => localStorage, `${BASE}${shelf}:`);

/** @returns {Record<string, string>} The `player` record of each shelf that has one. */
export function playerRecords() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const shelves = keys
    .filter((key) => key.endsWith(":player") && key.startsWith(BASE))
    .map((key) => key.slice(BASE.length, -":player".length))
    .filter((each) => /^(@\w+)?$/.test(each));
  return Object.fromEntries(
    shelves.sort().map((each) => [each, storeOf(each).read("player") ?? ""]),
  );
}

/** All the engine's records. */
export function snapshot(from = store) {
  /** @type {Map<string, string>} */
  const records = new Map();
  for (const key of from.keys()) {
    const text = PAGES_OWN.test(key) ? null : from.read(key);
    if (text !== null) records.set(key, text);
  }
  return records;
}

/**
 * @param {Changes} changes
 * @param {{allOrNothing?: boolean}} [options]
 * @returns {boolean} False if the changes were all or nothing, and so nothing.
 */
export function write(changes, { allOrNothing = false } = {}) {
  // Another tab has just removed this player, and this one is about to leave.
  if (ownShelf && read("player") === null) return true;
  if (Object.keys(changes).some((key) => !PAGES_OWN.test(key))) forgetMornings();
  if (!allOrNothing) store.write(changes);
  else if (!store.writeWhole(changes)) return false;
  reportSaving();
  return true;
}

/**
 * Wherever the engine's records are kept.
 * @typedef {object} Keeper
 * @property {string} [shelf]
 * @property {() => Map<string, string> | Promise<Map<string, string>>} load
 * @property {(save: Save) => Saving | Promise<Saving>} commit
 *
 * @typedef {object} Save
 * @property {Changes} writes
 * @property {boolean} allOrNothing
 * @property {(read: (key: string) => string | null) => boolean} isOvertaken To ask as it saves.
 *
 * @typedef {"saved" | "overtaken" | "no room"} Saving
 */

/**
 * @param {string} shelf Another player's has no backlog, so its writes are all or nothing.
 * @returns {Keeper}
 */
export const keeperOf = (shelf) => ({
  shelf,
  load: () => snapshot(storeOf(shelf)),
  commit({ writes, allOrNothing, isOvertaken }) {
    const kept = storeOf(shelf);
    if (isOvertaken((key) => kept.read(key))) return "overtaken";
    if (kept !== store) forgetMornings();
    const isSaved = kept === store ? write(writes, { allOrNothing }) : kept.writeWhole(writes);
    return isSaved ? "saved" : "no room";
  },
});
