// The URL's fragment says which game is on the table.

import { focusGame } from "./board.js";
import { byId } from "./dom.js";
import { send } from "./engine.js";
import { closeDialogs, isOnDialogEntry } from "./dialog.js";
import { prerendered } from "./prerendered.js";
import { rememberedView } from "./remembered.js";
import { say } from "./status.js";
import { cite, lay, show, table } from "./table.js";

const CLOCK_CHECK_MS = 5000;

let latestVisit = 0;
let isRefreshQueued = false;

function address() {
  const fragment = location.hash.replace(/^#\/?/, "");
  // Links that passed through a mail program often come back percent-encoded.
  return new URLSearchParams(`route=${fragment}`).get("route") ?? "";
}

/** @param {string} route */
export function go(route) {
  closeDialogs();
  if (address() === route) openAddress();
  else if (isOnDialogEntry()) location.replace(`#/${route}`);
  else location.hash = `#/${route}`;
}

/** Draw the best guess at the board at once, then ask the engine for the real one. */
export async function openAddress() {
  const visit = ++latestVisit;
  const route = address();
  closeDialogs();
  const isPreviewed = preview(route);
  if (!byId("level").matches(":focus")) focusGame();
  // Without a preview, the table holds some other game, which must not take input.
  byId("app").classList.toggle("opening", !isPreviewed);
  table.isAway = !isPreviewed;
  table.isOpening = true;
  const reply = await send({ kind: "open", route });
  if (visit !== latestVisit) return;
  table.isOpening = table.isAway = false;
  byId("app").classList.remove("opening");
  show({ message: isPreviewed ? undefined : reply.view?.note, ...reply, refused: !!reply.message });
}

/** Catch up with records that were changed from outside this game. */
export async function refresh() {
  if (table.isOpening || isRefreshQueued) return;
  const visit = latestVisit;
  isRefreshQueued = true;
  // One move in another tab changes several records, and raises an event for each.
  await new Promise((resolve) => setTimeout(resolve));
  isRefreshQueued = false;
  const reply = await send({ kind: "refresh", route: table.view.address });
  if (visit === latestVisit) show(reply);
}

/** The daily code changes at midnight, and a timer set for then would sleep with the device. */
export function refreshEachMidnight() {
  let day = new Date().toDateString();
  setInterval(() => {
    if (day !== (day = new Date().toDateString())) refresh();
  }, CLOCK_CHECK_MS);
}

/** @param {string} route */
function preview(route) {
  const blank = prerendered.blank_views[route || prerendered.default_route];
  for (const view of [rememberedView(route), blank]) {
    try {
      if (!view) continue;
      lay(view);
      say(view.note, { ending: view.outcome && view.note });
      cite();
      return true;
    } catch {
      // A damaged copy of a view is only a lost shortcut.
    }
  }
  say("Setting up the board…");
  return false;
}
