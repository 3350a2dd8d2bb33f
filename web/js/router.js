// The URL's fragment says which game is on the table.

import { byId } from "./dom.js";
import { send } from "./engine.js";
import { closeDialogs } from "./dialog.js";
import { prerendered } from "./prerendered.js";
import { rememberedView } from "./remembered.js";
import { say } from "./status.js";
import { cite, lay, show, table } from "./table.js";

let latestVisit = 0;
let isOpening = false;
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
  else location.hash = `#/${route}`;
}

/** Draw the best guess at the board at once, then ask the engine for the real one. */
export async function openAddress() {
  const visit = ++latestVisit;
  const route = address();
  closeDialogs();
  const isPreviewed = preview(route);
  // Without a preview, the table holds some other game, which must not take input.
  byId("app").classList.toggle("opening", !isPreviewed);
  table.isAway = !isPreviewed;
  isOpening = true;
  const reply = await send({ kind: "open", route });
  if (visit !== latestVisit) return;
  isOpening = table.isAway = false;
  byId("app").classList.remove("opening");
  if (reply.view) history.replaceState(null, "", `#/${reply.view.address}`);
  show({ message: isPreviewed ? undefined : reply.view?.note, ...reply, refused: !!reply.message });
}

/** Catch up with records that were changed from outside this game. */
export async function refresh() {
  if (isOpening || isRefreshQueued) return;
  const visit = latestVisit;
  isRefreshQueued = true;
  // One move in another tab changes several records, and raises an event for each.
  await new Promise((resolve) => setTimeout(resolve));
  isRefreshQueued = false;
  const reply = await send({ kind: "refresh", route: table.view.route });
  if (visit === latestVisit) show(reply);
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
