// The home, the path and Help.

import { alsoDraw } from "../../board/draw/index.js";
import { onButton } from "../../board/input/buttons.js";
import { runInBackground } from "../../engine/commands.js";
import { all, byId, redraw } from "../../platform/dom.js";
import { onPicked } from "../../platform/pickers.js";
import { go, refresh } from "../../router.js";
import { state, subscribe } from "../../state.js";
import { drawCards } from "./cards.js";
import { openHelp } from "./help.js";
import { keepMorningsReady } from "./mornings.js";
import { drawPath, showNextStop } from "./path.js";

export function start() {
  onButton("home", () => go("home"));
  onButton("last_game", () => go(""));
  onButton("help", openHelp);
  onPicked(byId("todays-level", HTMLSelectElement), go);
  alsoDraw(draw);
  keepMorningsReady();
  subscribe((before) => {
    const { screen: view, isOpening } = state;
    if (view.mode === "path" && before.screen.mode !== "path") showNextStop();
    const isNews = view !== before.screen || before.isOpening;
    if (isNews && !isOpening && (view.home ?? view.path)?.has_games_to_count) countMisses();
  });
}

function draw() {
  const { home, path, mode } = state.screen;
  all("[data-open=home]")[0].hidden = mode === "home";
  all("[data-open=last_game]")[0].hidden = mode !== "home";
  // Figures that are out of sight would soon be out of date too.
  if (!home) redraw(byId("ways"), null, () => []);
  if (!home && !path) return;
  byId("cards").hidden = !home;
  byId("chapters").hidden = byId("path-on").hidden = !path;
  if (home) drawCards(home);
  if (path) drawPath(path);
}

/** One game at a time, for as long as the player stays. */
async function countMisses() {
  if (await runInBackground({ kind: "count_misses" }, state.thisTurn.signal)) refresh();
}
