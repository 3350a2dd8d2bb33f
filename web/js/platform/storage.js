// This copy's records in localStorage, and news of changes to them.

import { site } from "./prerendered.js";
import { Store } from "./store.js";

const PREFIX = `code-breaker:${site.pathname}:`;
/** Keys under this belong to the page, and the engine never sees them. */
export const PAGE_KEYS = "ui/";

const store = new Store(() => localStorage, PREFIX);
/** @type {(saving: boolean) => void} */
let reportSaving = () => {};

/** @param {(saving: boolean) => void} listener Told whenever saving stops or starts again. */
export function watchSaving(listener) {
  reportSaving = listener;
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

/** All the engine's records. */
export function snapshot() {
  /** @type {Map<string, string>} */
  const records = new Map();
  for (const key of store.keys()) {
    const text = key.startsWith(PAGE_KEYS) ? null : read(key);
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
  const wasSaved = store.isSaved;
  if (!allOrNothing) store.write(changes);
  else if (!store.writeWhole(changes)) return false;
  if (store.isSaved !== wasSaved) reportSaving(store.isSaved);
  return true;
}
