// The service worker as the page sees it: "Ready offline", and offers of a new version.

import { site } from "./prerendered.js";
import { notify, showReadiness } from "./status.js";

const VERSION = document.documentElement.dataset.version;

let isCurrent = true;
let hasAccepted = false;

/** False once another tab has switched this site to a different version. */
export const isCurrentVersion = () => isCurrent;

/** Whether this copy's own service worker, and not a neighbour's, is serving the page. */
export const isServedOffline = () =>
  navigator.serviceWorker?.controller?.scriptURL === `${site}service-worker.js`;

export async function keepOffline() {
  const workers = navigator.serviceWorker;
  // Registering again would queue behind any update check, which may hang with the network.
  // Service workers are missing on plain http, and refused in some private windows.
  const registering = isServedOffline() ? workers.ready : workers?.register("service-worker.js");
  const registration = await registering?.catch(() => undefined);
  if (!registration) return showReadiness("Online only");

  const askForReport = () => registration.active?.postMessage("report");
  workers.onmessage = ({ data }) => {
    showReadiness(data.whole ? "Ready offline" : "Not saved for offline yet");
    isCurrent = data.version === VERSION;
    const offer = { label: "Reload", act: () => location.reload() };
    if (!isCurrent) notify("update", "Code Breaker has been updated.", offer);
  };
  workers.oncontrollerchange = () => (hasAccepted ? location.reload() : askForReport());

  const offerUpdate = () => {
    if (!registration.waiting || !registration.active) return;
    const act = () => {
      hasAccepted = true;
      registration.waiting?.postMessage("take over");
    };
    notify("update", "A new version is ready. Your games will be kept.", { label: "Update", act });
  };
  const follow = () =>
    registration.installing?.addEventListener("statechange", ({ target }) => {
      const { state } = /** @type {ServiceWorker} */ (target);
      if (state === "installed") offerUpdate();
      if (state === "redundant" && !registration.active) showReadiness("Not saved for offline yet");
    });
  registration.onupdatefound = follow;
  follow();
  offerUpdate();
  askForReport();

  // An installed app may stay open for weeks. A failed check just means there is no connection.
  const lookForUpdate = () => !document.hidden && registration.update().catch(() => {});
  document.addEventListener("visibilitychange", lookForUpdate);
  if (registration.active) lookForUpdate();
}
