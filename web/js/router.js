// The URL's fragment says which game is on show.

import { focusGame } from "./board/draw/board.js";
import { closeDialogs } from "./platform/dialog.js";
import { showAddress } from "./platform/history.js";
import { runInOrder } from "./engine/commands.js";
import { byId } from "./platform/dom.js";
import { prerendered, word } from "./platform/prerendered.js";
import { rememberedView } from "./platform/remembered.js";
import { read } from "./platform/storage.js";
import { preview, show, state, update } from "./state.js";

const CLOCK_CHECK_MS = 5000;

let latestVisit = 0;
let isRefreshQueued = false;

function address(url = location.href) {
  const fragment = new URL(url).hash.replace(/^#\/?/, "");
  // Links that passed through a mail program often come back percent-encoded.
  return new URLSearchParams(`route=${fragment}`).get("route") ?? "";
}

/** @param {string} route */
export function go(route) {
  closeDialogs();
  if (address() === route) openAddress();
  else location.hash = `#/${route}`;
}

/** @param {string} route For someone else, who must not be able to go Back to this screen. */
export function handOver(route) {
  showAddress(route);
  openAddress();
}

/**
 * Draw the best guess at the board at once, then ask the engine for the real one.
 * @param {HashChangeEvent} [change] A late reply may have put the old address back since.
 */
export async function openAddress(change) {
  const visit = ++latestVisit;
  const route = address(change?.newURL);
  closeDialogs();
  const isPreviewed = drawWhatIsKnown(route);
  // Focusing lays out the page. At the start, the engine's worker should not wait for that.
  if (visit === 1) requestAnimationFrame(focusGame);
  else if (!byId("level").matches(":focus")) focusGame();
  const reply = await runInOrder({ kind: "open", route });
  if (visit !== latestVisit) return;
  const message = isPreviewed || reply.view?.coach?.hint ? undefined : reply.view?.note;
  show({ message, ...reply, refused: !!reply.message }, { isOpening: false, isAway: false });
}

/** Catch up with records that were changed from outside this game. */
export async function refresh() {
  if (state.isOpening || isRefreshQueued) return;
  const visit = latestVisit;
  isRefreshQueued = true;
  // One move in another tab changes several records, and raises an event for each.
  await new Promise((resolve) => setTimeout(resolve));
  isRefreshQueued = false;
  const route = state.screen.address;
  const reply = await runInOrder({ kind: "refresh", route, shown: state.screen.route });
  // A move made meanwhile may have given the game another address, as a win after midnight does.
  if (visit === latestVisit && route === state.screen.address) show(reply);
}

/** The daily code changes at midnight, and a timer set for then would sleep with the device. */
export function refreshEachMidnight() {
  let day = new Date().toDateString();
  setInterval(() => {
    if (day !== (day = new Date().toDateString())) refresh();
  }, CLOCK_CHECK_MS);
}

/** @param {string} route */
function drawWhatIsKnown(route) {
  const { screen, view: shown } = state;
  // After an update or a change of language, an empty board would look like a lost game.
  const isSaved = read(route ? `game/${route}` : "place") !== null;
  const blank = !isSaved && prerendered.blank_views[route || prerendered.default_route];
  for (const view of [rememberedView(route), blank]) {
    try {
      if (!view) continue;
      preview(view);
      return true;
    } catch {
      // A damaged copy of a view is only a lost shortcut.
    }
  }
  // Some other game is on show, which must not take input.
  update({
    screen,
    view: shown,
    status: { message: [word("setting_up")] },
    isOpening: true,
    isAway: true,
  });
  return false;
}
