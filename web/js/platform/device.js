// Features that only some browsers offer: installing, full screen and lasting storage.

import { all } from "./dom.js";
import { isFirstTime } from "./remembered.js";

/** The browser is left to make its own offer too, which can be dismissed. */
export function offerInstall() {
  for (const button of all("[data-install]")) {
    addEventListener("beforeinstallprompt", (event) => {
      button.hidden = false;
      button.onclick = () => {
        button.hidden = true;
        /** @type {Event & {prompt(): void}} */ (event).prompt();
      };
    });
    addEventListener("appinstalled", () => (button.hidden = true));
  }

  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const agent = navigator.userAgent;
  const isIos =
    /iPhone|iPad/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);
  const isInstalled =
    /** @type {{standalone?: boolean}} */ (navigator).standalone ||
    matchMedia("(display-mode: standalone)").matches;
  for (const hint of all("[data-ios-install]")) hint.hidden = !isIos || isInstalled;
}

export function offerFullScreen() {
  for (const button of all("[data-full-screen]")) {
    button.hidden = !document.fullscreenEnabled;
    button.onclick = toggleFullScreen;
  }
}

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

/** Once a device, when there is a game worth keeping: some browsers put the question to the player. */
export function askToKeepStorage() {
  if (isFirstTime("asked-to-persist")) navigator.storage?.persist?.();
}
