// localStorage, under this copy's own prefix. What cannot be written is held in memory and tried
// again with the next write, so the game goes on when storage is full or switched off.

import { site } from "./prerendered.js";

/** @typedef {Record<string, string | null>} Changes Null removes a record. */

const PREFIX = `code-breaker:${site.pathname}:`;
/** Keys under this belong to the page, and the engine never sees them. */
export const PAGE_KEYS = "ui/";

/** @type {Changes} */
let unsaved = {};
let isSaving = true;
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

/** @param {string} key */
export function read(key) {
  if (key in unsaved) return unsaved[key];
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** All the engine's records. */
export function snapshot() {
  /** @type {Map<string, string>} */
  const records = new Map();
  for (const key of [...storedKeys(), ...Object.keys(unsaved)]) {
    const text = key.startsWith(PAGE_KEYS) ? null : read(key);
    if (text !== null) records.set(key, text);
  }
  return records;
}

/** @param {Changes} changes */
export function write(changes) {
  for (const key of Object.keys(changes)) delete unsaved[key];
  // A backlog goes second: these changes may be the ones that make room for it.
  const saved = store(changes);
  unsaved = { ...(store(unsaved) ? {} : unsaved), ...(saved ? {} : changes) };
  const nowSaving = Object.keys(unsaved).length === 0;
  if (nowSaving !== isSaving) reportSaving((isSaving = nowSaving));
}

/**
 * Removals come last, so a record never goes before the one that replaces it is safe.
 * @param {Changes} changes
 */
function store(changes) {
  const entries = Object.entries(changes);
  try {
    for (const [key, text] of entries) if (text !== null) localStorage.setItem(PREFIX + key, text);
    for (const [key, text] of entries) if (text === null) localStorage.removeItem(PREFIX + key);
    return true;
  } catch {
    return false;
  }
}

function storedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
