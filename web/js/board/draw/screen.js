// A feature with a screen of its own, `<main data-screen>`, takes the board's place.

import { all, byId } from "../../platform/dom.js";

const screens = all("main[data-screen]");
let current = byId("game");

/** @param {import("../../messages").View} view */
export function drawScreen({ feature }) {
  const own = screens.find((screen) => screen.dataset.screen === feature);
  if ((own ?? byId("game")) === current) return;
  current.hidden = true;
  current = own ?? byId("game");
  current.hidden = false;
  byId("app").classList.toggle("off-board", !!own);
  // There is one status region, and it goes wherever the player is.
  (own ?? byId("coach")).prepend(byId("status"));
  (own ?? byId("tray")).focus({ preventScroll: true });
}
