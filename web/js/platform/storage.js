// This player's records in localStorage, and news of changes to them.

import { site } from "./prerendered.js";
import { Store } from "./store.js";

/** Every key of this copy of the app begins so. */
export const BASE = `code-breaker:${site.pathname}`;
/** A player's part of the storage: empty for the first, and `@<id>` for another. See playing.js. */
export const ownShelf = document.documentElement.dataset.shelf ?? "";
const PREFIX = `${BASE}${ownShelf}:`;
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
 * @param {import("./store.js").Changes} changes
 * @param {{allOrNothing?: boolean}} [options]
 * @returns {boolean} False if the changes were all or nothing, and so nothing.
 */
export function write(changes, { allOrNothing = false } = {}) {
  // Another tab has just removed this player, and this one is about to leave.
  if (ownShelf && read("player") === null) return true;
  if (!allOrNothing) store.write(changes);
  else if (!store.writeWhole(changes)) return false;
  reportSaving();
  return true;
}
