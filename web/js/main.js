// Start-up: draw the board, wire the input, then start Python and go offline-ready.

import { closeDialogsOnBack } from "./draw/dialog.js";
import { keepDrawing } from "./draw/index.js";
import { notify, showReadiness } from "./draw/status.js";
import { offerReload } from "./draw/update.js";
import { followUp } from "./engine/follow-ups.js";
import { listenToButtons } from "./input/buttons.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToNotes } from "./input/panes.js";
import { listenToPointer } from "./input/pointer.js";
import { ignoreSecondTaps } from "./input/second-tap.js";
import { followIntoTheLab } from "./lab/door.js";
import { offerFullScreen, offerInstall } from "./platform/device.js";
import { keepOffline } from "./platform/offline.js";
import { word } from "./platform/prerendered.js";
import { watchOtherTabs, watchOvertaking, watchSaving } from "./platform/storage.js";
import { openAddress, refresh, watchTheClock } from "./router.js";
import { state } from "./state.js";

async function start() {
  // Tells guard.js that the page's own files all arrived.
  document.documentElement.toggleAttribute("data-started");
  watchSaving((isSaving) => notify("saving", isSaving ? "" : word("not_saving")));
  watchOvertaking(() => notify("overtaken", word("overtaken")));
  watchOtherTabs(refresh);
  keepDrawing();
  followUp();
  followIntoTheLab();
  ignoreSecondTaps();
  closeDialogsOnBack();
  listenToKeys();
  listenToPointer();
  listenToButtons();
  listenToNotes();
  offerInstall();
  offerFullScreen();
  addEventListener("hashchange", openAddress);
  // A tab that was frozen in the background has missed the other tabs' changes.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  watchTheClock();

  const opened = openAddress();
  const isPreviewed = !state.isAway;
  if (isPreviewed) performance.mark("board-ready");
  await opened;
  if (!isPreviewed) performance.mark("board-ready");
  performance.mark("engine-ready");
  keepOffline({ offerReload, showReadiness });
}

if (!document.documentElement.hasAttribute("data-unsupported")) start();
