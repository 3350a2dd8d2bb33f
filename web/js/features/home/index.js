// The home, the path and Help.

import { alsoDraw } from "../../board/draw/index.js";
import { onButton } from "../../board/input/buttons.js";
import { runInBackground } from "../../engine/commands.js";
import { all, byId } from "../../platform/dom.js";
import { go, refresh } from "../../router.js";
import { state, subscribe } from "../../state.js";
import { drawCards } from "./cards.js";
import { openHelp } from "./help.js";
import { drawPath, showNextStop } from "./path.js";

export function start() {
  onButton("home", () => go("home"));
  onButton("last_game", () => go(""));
  onButton("help", openHelp);
  alsoDraw(draw);
  subscribe((before) => {
    const { screen: view, isOpening } = state;
    if (view.mode === "path" && before.screen.mode !== "path") showNextStop();
    const isNews = view !== before.screen || before.isOpening;
    if (isNews && !isOpening && view.home?.has_games_to_count) countMisses();
  });
}

function draw() {
  const { home, mode } = state.screen;
  all("[data-open=home]")[0].hidden = mode === "home";
  all("[data-open=last_game]")[0].hidden = mode !== "home";
  if (!home) return;
  byId("cards").hidden = mode !== "home";
  byId("chapters").hidden = byId("path-on").hidden = mode !== "path";
  if (mode === "home") drawCards(home);
  else drawPath(home);
}

/** One game at a time, for as long as the player stays. */
async function countMisses() {
  if (await runInBackground({ kind: "count_misses" }, state.thisTurn.signal)) refresh();
}
