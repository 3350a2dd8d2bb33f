// The page's own records: draft rows, and recent views to draw while Python starts.

import { prerendered } from "./prerendered.js";
import { PAGE_KEYS, read, storeOf, write } from "./storage.js";

/** @import { Screen, View } from "../messages" */

const VERSION = 1;
const MOST_VIEWS = 6;

/**
 * @param {string} name
 * @returns {Record<string, any> | null | undefined} Null if there is one that cannot be read.
 */
export function find(name) {
  const text = read(PAGE_KEYS + name);
  if (text === null) return undefined;
  try {
    const record = JSON.parse(text);
    return record.v === VERSION ? record : null;
  } catch {
    return null;
  }
}

/**
 * A record that cannot be read is left as it is. These are only conveniences, so we do without.
 * @param {string} name
 * @param {object | null} record
 */
export function keep(name, record) {
  const key = PAGE_KEYS + name;
  const text = record && JSON.stringify({ v: VERSION, ...record });
  if (text !== read(key) && find(name) !== null) write({ [key]: text });
}

/** @returns {Screen[]} Newest first. */
function recentViews() {
  const record = find("views");
  const usable = record?.format === prerendered.view_format && Array.isArray(record.views);
  return usable ? record.views.filter(Boolean) : [];
}

/** @param {string} address Empty for wherever the player last was. */
export function rememberedView(address) {
  return recentViews().find((view) => (address ? view.address === address : view.is_resumed));
}

/** @param {string} address Whose copy is known to be out of date. */
export function forgetView(address) {
  const views = recentViews().filter((view) => view.address !== address);
  keep("views", { format: prerendered.view_format, views });
}

/** @param {Screen} view */
export function rememberView(view) {
  const others = recentViews().filter(
    (other) => other.address !== view.address && other.route !== view.route,
  );
  const views = [view, ...others].slice(0, MOST_VIEWS);
  keep("views", { format: prerendered.view_format, views });
}

/**
 * The draft row last composed for this game, as digits with 0 for an empty hole.
 * @param {View} view
 */
export function rememberedDraft(view) {
  const { game, turn, pegs } = find(`draft/${view.route}`) ?? {};
  const fits = new RegExp(
    `^[${"0123456789A".slice(0, view.board.size.colours + 1)}]{${view.board.size.pegs}}$`,
  );
  // A board drawn before the engine started has no game id yet.
  const sameGame = game === view.game || !game || !view.game;
  const wasPlayed = turn !== view.turn && view.board.rows.some((row) => row.guess === pegs);
  return sameGame && !wasPlayed && typeof pegs === "string" && fits.test(pegs) ? pegs : undefined;
}

/**
 * @param {View} view
 * @param {string} pegs
 */
export function rememberDraft(view, pegs) {
  keep(
    `draft/${view.route}`,
    /[^0]/.test(pegs) ? { game: view.game, turn: view.turn, pegs } : null,
  );
}

/** @returns {string} Empty to follow the browser. platform/language.js reads the same record. */
export const chosenLanguage = () => String(find("language")?.tag ?? "");

/** @param {string} tag */
export const chooseLanguage = (tag) => keep("language", tag ? { tag } : null);

/** @param {string} shelf A new player's, who starts in the language that is being spoken. */
export function passOnLanguage(shelf) {
  const tag = chosenLanguage();
  if (tag) storeOf(shelf).write({ [`${PAGE_KEYS}language`]: JSON.stringify({ v: VERSION, tag }) });
}

/**
 * True only the first time that this device is asked about `event`.
 * @param {string} event
 */
export function isFirstTime(event) {
  const isFirst = find(`once/${event}`) === undefined;
  keep(`once/${event}`, {});
  return isFirst;
}
