// The coming days' home and board, as the engine prepared them. They are only a copy, so they are
// kept for one player at a time, dropped at any change, and done without if there is no room.

import { prerendered } from "./prerendered.js";
import { attempt } from "./store.js";

const { base = "", shelf = "" } = document.documentElement.dataset;
const KEY = `${base}@mornings`;
const WHOSE = `${prerendered.view_format} ${shelf}`;

/** The local date, as the engine is given it. */
export function localDate(now = new Date()) {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @returns {{whose: string, made: string, days: import("../messages").Morning[]} | undefined} */
function saved() {
  const record = attempt(() => JSON.parse(localStorage.getItem(KEY) ?? ""));
  return record?.whose === WHOSE && Array.isArray(record.days) ? record : undefined;
}

export const areMorningsReady = () => saved()?.made === localDate();

/** @param {string} [address] Without one, the home. */
export function morningView(address) {
  const views = saved()?.days.find((day) => day?.date === localDate())?.views;
  return address ? views?.find((view) => view.address === address) : views?.[0];
}

/** @param {import("../messages").Morning[]} days */
export function keepMornings(days) {
  const record = { whose: WHOSE, made: localDate(), days };
  attempt(() => localStorage.setItem(KEY, JSON.stringify(record)));
}

export function forgetMornings() {
  attempt(() => localStorage.removeItem(KEY));
  document.dispatchEvent(new Event("mornings-outdated"));
}
