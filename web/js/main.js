// Start-up: draw the board, wire the input, then start Python and go offline-ready.

import { starts } from "listed-features";
import { keepDrawing } from "./board/draw/index.js";
import { notify, showReadiness } from "./platform/status.js";
import { offerReload } from "./platform/update.js";
import { followUp } from "./board/input/follow-ups.js";
import { listenToButtons } from "./board/input/buttons.js";
import { listenToKeys } from "./board/input/keyboard.js";
import { closeLayersOnBack } from "./board/input/layers.js";
import { listenToNotes } from "./board/input/panes.js";
import { listenToPointer } from "./board/input/pointer.js";
import { ignoreSecondTaps } from "./board/input/second-tap.js";
import { keepStillUnderTheFinger } from "./board/input/still.js";
import { offerFullScreen, offerInstall } from "./platform/device.js";
import { askToKeepStorage } from "./platform/lasting.js";
import { keepOffline } from "./platform/offline.js";
import { word } from "./platform/prerendered.js";
import { watchOtherTabs, watchOvertaking, watchSaving } from "./platform/storage.js";
import { followTheDays, openAtTheStart, refresh } from "./router.js";
import { state } from "./state.js";

async function start() {
  // Tells guard.js that the page's own files all arrived.
  document.documentElement.toggleAttribute("data-started");
  watchSaving((isSaving) => notify("saving", isSaving ? "" : word("not_saving")));
  watchOvertaking(() => notify("overtaken", word("overtaken")));
  watchOtherTabs(refresh);
  keepDrawing();
  followUp();
  for (const startFeature of starts) startFeature();
  ignoreSecondTaps();
  keepStillUnderTheFinger();
  closeLayersOnBack();
  listenToKeys();
  listenToPointer();
  listenToButtons();
  listenToNotes();
  offerInstall();
  addEventListener("appinstalled", askToKeepStorage);
  offerFullScreen();
  followTheDays();

  const opened = openAtTheStart();
  const isPreviewed = !state.isAway;
  if (isPreviewed) performance.mark("board-ready");
  await opened;
  if (!isPreviewed) performance.mark("board-ready");
  performance.mark("engine-ready");
  keepOffline({ offerReload, showReadiness });
}

if (!document.documentElement.hasAttribute("data-unsupported")) start();
