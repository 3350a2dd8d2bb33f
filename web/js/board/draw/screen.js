// A feature with a screen of its own, `<main data-screen>`, takes the board's place.

import { all, byId, redraw } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";

const screens = all("main[data-screen]");
let current = byId("game");

/** @param {import("../../messages").Screen} view */
export function drawScreen({ feature, title }) {
  document.title = word("window_title", { title });
  byId("title").textContent = title;
  const own = screens.find((screen) => screen.dataset.screen === feature);
  if ((own ?? byId("game")) === current) return;
  current.hidden = true;
  current = own ?? byId("game");
  current.hidden = false;
  // The board's classes go with it, and it sets them again when it is next drawn.
  byId("app").className = own ? "app off-board" : "app";
  // There is one status region, and it goes wherever the player is, without the board's task.
  redraw(byId("instruction"), [], () => []);
  if (own) own.prepend(byId("status"));
  else byId("standing").before(byId("status"));
  (own ?? byId("tray")).focus({ preventScroll: true });
}
