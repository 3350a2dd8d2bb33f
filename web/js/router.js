// The URL's fragment says which game is on show.

import { focusGame } from "./board/draw/board.js";
import { closeDialogs } from "./platform/dialog.js";
import { showAddress } from "./platform/history.js";
import { runInOrder } from "./engine/commands.js";
import { byId } from "./platform/dom.js";
import { localDate, morningView } from "./platform/mornings.js";
import { prerendered, word } from "./platform/prerendered.js";
import { rememberedView } from "./platform/remembered.js";
import { read } from "./platform/storage.js";
import { preview, show, state, update } from "./state.js";

const [CLOCK_CHECK_MS, ASLEEP_MS] = [5000, 60_000];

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

/** @param {HashChangeEvent} [change] A late reply may have put the old address back since. */
export const openAddress = (change) => open(address(change?.newURL), false);

/** A tab that the browser brings back on a finished game is a start, and no link to that game. */
export function openAtTheStart() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const last = arrival?.type !== "navigate" && rememberedView("");
  return open(last && last.board?.outcome && last.address === address() ? "" : address(), true);
}

/**
 * Draw the best guess at the board at once, then ask the engine for the real one.
 * @param {string} route
 * @param {boolean} isAStart With no route, the first of a day opens the home.
 */
async function open(route, isAStart) {
  const visit = ++latestVisit;
  closeDialogs();
  const isPreviewed = drawWhatIsKnown(route, isAStart);
  // Focusing lays out the page. At the start, the engine's worker should not wait for that.
  if (visit === 1) requestAnimationFrame(focusGame);
  else if (!byId("level").matches(":focus")) focusGame();
  const reply = await runInOrder({ kind: "open", route, is_a_start: isAStart });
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

/** The day's games change at midnight, and a timer set for then would sleep with the device. */
export function followTheDays() {
  let [day, lastLook] = [localDate(), Date.now()];
  /** @param {boolean} wasAway */
  function look(wasAway) {
    const isANewDay = day !== (day = localDate());
    const isFinished = state.screen.board?.outcome && !document.querySelector("dialog[open]");
    lastLook = Date.now();
    if (isANewDay && wasAway && isFinished) open("", true);
    // A tab that was frozen in the background has also missed the other tabs' changes.
    else if (isANewDay || wasAway) refresh();
  }
  document.addEventListener("visibilitychange", () => document.hidden || look(true));
  setInterval(() => document.hidden || look(Date.now() - lastLook > ASLEEP_MS), CLOCK_CHECK_MS);
}

/**
 * @param {string} route
 * @param {boolean} isAStart
 */
function drawWhatIsKnown(route, isAStart) {
  const { screen, view: shown } = state;
  // After an update or a change of language, an empty board would look like a lost game.
  const isSaved = read(route ? `game/${route}` : "place") !== null;
  const blank = !isSaved && prerendered.blank_views[route || prerendered.default_route];
  const prepared = (route || isAStart) && morningView(route);
  for (const view of [prepared, rememberedView(route), blank]) {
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
