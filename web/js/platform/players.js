// The players on this device. Each has a shelf of records, and one of those holds their name.

import { confirmed } from "./dialog.js";
import { page, word } from "./prerendered.js";
import { BASE, isAllSaved, playerRecords, write } from "./storage.js";
import { attempt } from "./store.js";

const [POINTER, GREETING] = [`${BASE}@playing`, `${BASE}@greeting`];

/** @returns {{shelf: string, name: string}[]} Empty while one nameless person plays alone. */
export const players = () =>
  Object.entries(playerRecords()).map(([shelf, text], i) => ({
    shelf,
    name: String(attempt(() => JSON.parse(text).name) || word("player_number", { number: i + 1 })),
  }));

/**
 * @param {string} shelf
 * @param {string} greeting To be said once the page has started again.
 */
export async function switchTo(shelf, greeting) {
  const question = {
    question: word("lose_question"),
    consequence: word("lose_consequence"),
    verb: word("ok"),
  };
  if (!isAllSaved() && !(await confirmed(question))) return;
  // These are the largest records, and only a shortcut.
  write({ "ui/views": null });
  Object.assign(sessionStorage, { [POINTER]: shelf, [GREETING]: greeting });
  attempt(() => (localStorage[POINTER] = shelf));
  // A game's address may name a game that only the last player has.
  if (document.querySelector("#game:not([hidden])")) history.replaceState(null, "", page);
  location.reload();
}

/** @returns {string} */
export function takeGreeting() {
  const greeting = attempt(() => sessionStorage[GREETING]) ?? "";
  if (greeting) sessionStorage.removeItem(GREETING);
  return greeting;
}

/** For a change that this tab has made. Other tabs hear of it from the storage. */
export const announcePlayers = () => document.dispatchEvent(new Event("players-changed"));
