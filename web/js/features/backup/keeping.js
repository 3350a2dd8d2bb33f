// Safari deletes what a site has saved. Once there is something to lose, offer the way out.

import { isInstalled, isIos } from "../../platform/device.js";
import { openDialog } from "../../platform/dialog.js";
import { all, byId } from "../../platform/dom.js";
import { onWorkAtRisk, threat } from "../../platform/lasting.js";
import { page, word } from "../../platform/prerendered.js";
import { find, isFirstTime, keep } from "../../platform/remembered.js";
import { notify } from "../../platform/status.js";
import { snapshot } from "../../platform/storage.js";
import { state } from "../../state.js";

const WEEK_MS = 7 * 24 * 3_600_000;
/** In the address of the tab that a frame opens. */
const FROM_A_FRAME = "?from-a-frame";

/** @param {() => void} startImport */
export function offerToKeepWork(startImport) {
  byId("keep-safe").hidden = !threat();
  byId("keep-safe").addEventListener("click", showTheWay);
  onWorkAtRisk(() => setTimeout(warn));
  const isANewHome = (isIos && isInstalled()) || location.search === FROM_A_FRAME;
  if (isANewHome && !snapshot().size && isFirstTime("offered-import"))
    notify("keeping", word("played_before"), { label: word("import"), act: startImport });
}

/** Not in the middle of a game, and not more than once a week. */
function warn() {
  const isMidGame = state.screen.board?.outcome === "";
  if (isMidGame || Date.now() - Number(find("warned")?.at ?? 0) < WEEK_MS) return;
  keep("warned", { at: Date.now() });
  const warning = word(threat() === "frame" ? "lost_on_quitting" : "lost_in_a_week");
  notify("keeping", warning, { label: word("keep_it"), act: showTheWay });
}

function showTheWay() {
  const way = threat() === "frame" ? "frame" : isIos ? "ios" : "mac";
  for (const step of all("#keeping [data-way]")) step.hidden = !step.dataset.way?.includes(way);
  byId("own-tab", HTMLAnchorElement).href = page + FROM_A_FRAME;
  notify("keeping", "");
  openDialog("keeping");
}
