// The service worker as the page sees it: whether it is ready, and offers of a new version.

import { site, word } from "./prerendered.js";
import { isFirstTime } from "./remembered.js";

/**
 * @typedef {object} Announcer
 * @property {(text: string, isOldNews?: boolean) => void} showReadiness
 * @property {(text: string, offer: {label: string, act(): void}) => void} offerReload
 */

const VERSION = document.documentElement.dataset.version;
const FIRST_WAIT_MS = 3000;
const LONGEST_WAIT_MS = 300_000;

let failures = 0;
let nextTry = new AbortController();
let thisTry = new AbortController();
let isCurrent = true;
let hasAccepted = false;

/** False once another tab has switched this site to a different version. */
export const isCurrentVersion = () => isCurrent;

/** Whether this copy's own service worker, and not a neighbour's, is serving the page. */
const isServedOffline = () =>
  navigator.serviceWorker?.controller?.scriptURL === `${site}service-worker.js`;

/** @param {Announcer} announcer */
export async function keepOffline(announcer) {
  const { offerReload, showReadiness } = announcer;
  const workers = navigator.serviceWorker;
  // Missing on plain http.
  if (!workers) return showReadiness(word("online_only"));
  thisTry.abort();
  const { signal } = (thisTry = new AbortController());
  /** @param {MessageEvent} report */
  const hear = ({ data }) => {
    if (data.whole) showReadiness(word("ready_offline"), !isFirstTime("ready-offline"));
    else tryAgainLater(announcer);
    isCurrent = data.version === VERSION;
    const offer = { label: word("reload"), act: () => location.reload() };
    if (!isCurrent) offerReload(word("updated"), offer);
  };
  workers.addEventListener("message", hear, { signal });
  workers.startMessages();

  // Registering again would queue behind any update check, which may hang with the network.
  const registering = isServedOffline() ? workers.ready : workers.register("service-worker.js");
  const registration = await registering.catch((error) =>
    // A TypeError means that the script did not arrive; a private window refuses in other ways.
    error instanceof TypeError ? tryAgainLater(announcer) : showReadiness(word("online_only")),
  );
  if (!registration) return;

  const askForReport = () => registration.active?.postMessage("report");
  const changeOver = () => (hasAccepted ? location.reload() : askForReport());
  workers.addEventListener("controllerchange", changeOver, { signal });

  const offerUpdate = () => {
    if (!registration.waiting || !registration.active) return;
    const act = () => {
      hasAccepted = true;
      registration.waiting?.postMessage("take over");
    };
    offerReload(word("update_ready"), { label: word("update"), act });
  };
  const follow = () =>
    registration.installing?.addEventListener("statechange", ({ target }) => {
      const { state } = /** @type {ServiceWorker} */ (target);
      if (state === "installed") offerUpdate();
      if (state === "redundant" && !registration.active) tryAgainLater(announcer);
    });
  registration.addEventListener("updatefound", follow, { signal });
  follow();
  offerUpdate();
  askForReport();

  // An installed app may stay open for weeks. A failed check just means there is no connection.
  const lookForUpdate = () => !document.hidden && registration.update().catch(() => {});
  document.addEventListener("visibilitychange", lookForUpdate, { signal });
  if (registration.active) lookForUpdate();
}

/**
 * After a wait that doubles each time, or as soon as there is a connection again.
 * @param {Announcer} announcer
 */
function tryAgainLater(announcer) {
  announcer.showReadiness(word("not_offline_yet"));
  nextTry.abort();
  const { signal } = (nextTry = new AbortController());
  const tryAgain = () => {
    if (signal.aborted) return;
    nextTry.abort();
    keepOffline(announcer);
  };
  addEventListener("online", tryAgain, { signal });
  setTimeout(tryAgain, Math.min(FIRST_WAIT_MS * 2 ** failures++, LONGEST_WAIT_MS));
}
