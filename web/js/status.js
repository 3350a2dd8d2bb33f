// The one status region: the latest message, and notices that stay until they are dealt with.

import { byId, make } from "./dom.js";

/** @type {Map<string, HTMLElement>} */
const notices = new Map();

/**
 * @param {string} text
 * @param {{refused?: boolean, ending?: string}} [style] `ending` is a last part to make stand out.
 */
export function say(text, { refused = false, ending = "" } = {}) {
  const message = byId("message");
  const isEnding = ending && text.endsWith(ending);
  message.classList.toggle("refused", refused);
  // One new node, so a screen reader speaks once, even when the words are the same as before.
  const words = isEnding
    ? [make("span", { class: "unseen" }, text.slice(0, -ending.length)), make("strong", {}, ending)]
    : [text];
  message.replaceChildren(make("span", {}, ...words));
  requestAnimationFrame(() => (byId("coach").scrollTop = 0));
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
  const dismiss = make("button", {}, offer ? "Later" : "OK");
  const notice = make("p", { class: "notice" }, make("span", {}, text), accept, dismiss);
  if (accept) accept.onclick = offer.act;
  dismiss.onclick = () => {
    notice.remove();
    byId("tray").focus();
  };
  notices.set(topic, notice);
  byId("notices").append(notice);
}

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
  showReadiness(bar.hidden ? "" : `Loading ${bar.value}%`);
}

/** @param {string} text */
export function showReadiness(text) {
  byId("readiness").textContent = text;
}
