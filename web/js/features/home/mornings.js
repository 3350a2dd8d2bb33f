// Have the engine prepare the coming days' first screens, whenever no game is under way.

import { runInBackground } from "../../engine/commands.js";
import { areMorningsReady, keepMornings } from "../../platform/mornings.js";
import { watchOtherTabs } from "../../platform/storage.js";
import { state, subscribe } from "../../state.js";

/** @type {AbortController | undefined} */
let preparing;

export function keepMorningsReady() {
  document.addEventListener("mornings-outdated", stop);
  watchOtherTabs(stop);
  subscribe((before) => {
    const isNews = state.screen !== before.screen || before.isOpening;
    if (isNews && !state.isOpening && state.screen.wakes_to_home) setTimeout(prepare);
  });
}

function stop() {
  preparing?.abort("outdated");
  preparing = undefined;
}

async function prepare() {
  if (preparing || areMorningsReady()) return;
  const { signal } = (preparing = new AbortController());
  const reply = await runInBackground({ kind: "mornings" }, signal);
  if (signal.aborted) return;
  preparing = undefined;
  if (reply?.mornings) keepMornings(reply.mornings);
}
