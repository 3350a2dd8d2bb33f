// The one status region: the latest message, and notices that stay until they are dealt with.

import { byId, make } from "./dom.js";
import { word } from "./prerendered.js";
import { drawn } from "./words.js";

/** @type {Map<string, HTMLElement>} */
const notices = new Map();

/**
 * @param {import("../state.js").Status} status
 * @param {boolean} isShownElsewhere Then it is only spoken here, as an ending is.
 */
export function drawStatus({ message, aloud, refused }, isShownElsewhere) {
  const unseen = aloud && make("span", { class: "unseen" }, message.length ? `${aloud} ` : aloud);
  const seen = make("span", { class: isShownElsewhere && "unseen" }, ...drawn(message));
  byId("message").classList.toggle("refused", !!refused);
  byId("message").classList.toggle("silent", !message.length || isShownElsewhere);
  // One new node, so a screen reader speaks once, even when the words are the same as before.
  byId("message").replaceChildren(make("span", {}, unseen, seen));
  requestAnimationFrame(() => {
    byId("coach").scrollTop = 0;
    // A long instruction above it must not push a reply out of sight.
    if (refused) byId("message").scrollIntoView({ block: "nearest" });
  });
}

/**
 * @param {string} topic A later notice on the same topic replaces this one.
 * @param {string} text Empty to withdraw the notice.
 * @param {{label: string, act(): void}} [offer]
 */
export function notify(topic, text, offer) {
  notices.get(topic)?.remove();
  if (!text) return;
  const accept = offer && make("button", {}, offer.label);
  const dismiss = make("button", {}, offer ? word("later") : word("ok"));
  const notice = make("p", { class: "notice" }, make("span", {}, text), accept, dismiss);
  if (accept) accept.addEventListener("click", offer.act);
  dismiss.addEventListener("click", () => {
    notice.remove();
    byId("tray").focus();
  });
  notices.set(topic, notice);
  byId("notices").append(notice);
}

/** @param {string} topic */
export const hasNotice = (topic) => !!notices.get(topic)?.isConnected;

/**
 * @param {string} text
 * @returns {Promise<unknown>} Settles when the player presses Retry.
 */
export function showFailure(text) {
  showProgress(null);
  byId("failure-text").textContent = text;
  byId("failure").hidden = false;
  return new Promise((resolve) => byId("retry").addEventListener("click", resolve));
}

/** @param {number | null} share How much of the engine has arrived; null when it is not loading. */
export function showProgress(share) {
  const bar = byId("progress", HTMLProgressElement);
  if (share === null && bar.hidden) return;
  bar.hidden = share === null || !byId("failure").hidden;
  bar.value = Math.min(100, Math.floor((share ?? 0) * 100));
  showReadiness(bar.hidden ? "" : word("loading", { percent: bar.value }));
}

/**
 * @param {string} text
 * @param {boolean} [isOldNews] Then it is kept only for whoever looks for it.
 */
export function showReadiness(text, isOldNews = false) {
  if (byId("readiness").textContent === text) return;
  byId("readiness").textContent = text;
  byId("readiness").classList.toggle("unseen", isOldNews);
}

/** @param {string} text Good news that has been on show long enough, if it is. */
export function retire(text) {
  if (byId("readiness").textContent === text) byId("readiness").classList.add("unseen");
}
