// The browser's history. A visit to a screen has one entry, and one more for each layer that the
// player opens on top of it, so that Back closes the layer and stays on the screen.
//
// Closing a layer in another way leaves its entry behind, since going back takes a while and would
// race with whatever the player does next. Back passes over such spent entries.

/** @returns {{visit?: number, depth?: number}} Empty until a layer has been opened. */
const entry = () => history.state ?? {};

let current = entry();
/** This visit's. It can change as the player plays: in Analyse it holds the rows. */
let address = location.href;
/** That of an earlier entry of this visit, which Back has just reached. */
let outdated = "";

/** @param {string} route The visit goes on, at this address. */
export function showAddress(route) {
  // Replacing it lays the whole page out, even if it is the same.
  if (location.hash !== `#/${route}`) history.replaceState(history.state, "", `#/${route}`);
  address = location.href;
}

/**
 * Each is added when its layer opens. Chrome's Back would skip one that was added after a Back.
 * @param {number} layers How many are open.
 */
export function haveEntriesFor(layers) {
  const { visit = Math.random(), depth = 0 } = entry();
  if (depth >= layers) return;
  history.replaceState({ visit, depth }, "");
  for (let next = depth + 1; next <= layers; next++) history.pushState({ visit, depth: next }, "");
  current = entry();
}

/**
 * @param {(change: HashChangeEvent) => void} beginVisit
 * @param {() => boolean} closeLayer False if none is open.
 */
export function followHistory(beginVisit, closeLayer) {
  addEventListener("popstate", () => {
    const before = current;
    current = entry();
    if (!current.visit || current.visit !== before.visit) return;
    if (location.href !== address) outdated = location.href;
    history.replaceState(current, "", address);
    const isBack = Number(current.depth) < Number(before.depth);
    if (isBack && !closeLayer()) history.back();
  });
  addEventListener("hashchange", (change) => {
    const isSameVisit = change.newURL === outdated;
    outdated = "";
    if (isSameVisit) return;
    [current, address] = [entry(), change.newURL];
    beginVisit(change);
  });
}
