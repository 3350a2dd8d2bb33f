// Start-up: draw the board, wire the input, then start Python and go offline-ready.

import { listenToButtons } from "./actions.js";
import { showCurrentRow } from "./board.js";
import { offerFullScreen, offerInstall } from "./device.js";
import { closeDialogsOnBack, loadPanels } from "./dialog.js";
import { byId } from "./dom.js";
import { listenToKeys } from "./keyboard.js";
import { keepOffline } from "./offline.js";
import { listenToPointer } from "./pointer.js";
import { openAddress, refresh, refreshEachMidnight } from "./router.js";
import { ignoreSecondTaps } from "./second-tap.js";
import { notify } from "./status.js";
import { watchOtherTabs, watchSaving } from "./storage.js";
import { table } from "./table.js";

const NOT_SAVING =
  "Not saving: this browser’s storage is full or switched off. " +
  "You can play on, and export a backup from Settings before you leave.";

async function start() {
  // Tells guard.js that the page's own files all arrived.
  document.documentElement.toggleAttribute("data-started");
  watchSaving((isSaving) => notify("saving", isSaving ? "" : NOT_SAVING));
  watchOtherTabs(refresh);
  ignoreSecondTaps();
  closeDialogsOnBack();
  listenToKeys();
  listenToPointer();
  listenToButtons();
  offerInstall();
  offerFullScreen();
  addEventListener("hashchange", openAddress);
  // A tab that was frozen in the background has missed the other tabs' changes.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refreshEachMidnight();
  new ResizeObserver(showCurrentRow).observe(byId("rows"));

  const opened = openAddress();
  const isPreviewed = !table.isAway;
  if (isPreviewed) performance.mark("board-ready");
  await opened;
  if (!isPreviewed) performance.mark("board-ready");
  performance.mark("engine-ready");
  loadPanels();
  keepOffline();
}

if (!document.documentElement.hasAttribute("data-unsupported")) start();
