// The entry in the browser's history that stands for whatever is open on top of a game.

/** The name of that entry, while the history is on it. */
let current = history.state?.over;

/** Whether the history is on such an entry. What it stood for may have been closed since. */
export const isOnExtraEntry = () => !!history.state?.over;

export function addExtraEntry() {
  if (isOnExtraEntry()) return;
  current = Math.random();
  history.replaceState({ under: current }, "");
  history.pushState({ over: current }, "");
}

/**
 * @param {() => void} act Called when Back has left the extra entry.
 * @param {() => string} address The game's own, which may have changed since the entry was added.
 */
export function onLeavingExtraEntry(act, address) {
  addEventListener("popstate", () => {
    const hasLeft = !!current && history.state?.under === current;
    current = history.state?.over;
    if (!hasLeft) return;
    if (location.hash !== address()) keepAddress(address());
    act();
  });
}

/** @param {string} address */
function keepAddress(address) {
  const ignore = (/** @type {Event} */ event) => event.stopImmediatePropagation();
  addEventListener("hashchange", ignore, { capture: true, once: true });
  history.replaceState(history.state, "", address);
}
