// Features that only some browsers offer: installing and full screen.

import { all } from "./dom.js";

const agent = navigator.userAgent;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIos =
  /iPhone|iPad/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);

/** Every browser on iOS is Safari underneath. */
export const isSafari = isIos || /Macintosh.*Version\/.*Safari/.test(agent);

export const isInstalled = () =>
  !!(/** @type {{standalone?: boolean}} */ (navigator).standalone) ||
  matchMedia("(display-mode: standalone)").matches;

/** The browser is left to make its own offer too, which can be dismissed. */
export function offerInstall() {
  /** @type {(Event & {prompt?(): void}) | undefined} */
  let offer;
  for (const button of all("[data-install]")) {
    addEventListener("beforeinstallprompt", (event) => {
      button.hidden = false;
      offer = event;
    });
    button.addEventListener("click", () => {
      button.hidden = true;
      offer?.prompt?.();
    });
    addEventListener("appinstalled", () => (button.hidden = true));
  }

  for (const hint of all("[data-ios-install]")) hint.hidden = !isIos || isInstalled();
}

export function offerFullScreen() {
  for (const button of all("[data-full-screen]")) {
    button.hidden = !document.fullscreenEnabled;
    button.addEventListener("click", toggleFullScreen);
  }
}

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}
