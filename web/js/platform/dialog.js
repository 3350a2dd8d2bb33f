// Opening and closing panels. `<dialog>` itself holds focus and hands it back.

import { all, byId, closest } from "./dom.js";
import { drawn } from "./words.js";

/** @type {WeakMap<HTMLDialogElement, AbortController>} */
const openings = new WeakMap();

/**
 * @param {string} id
 * @returns {AbortSignal} Fires when the panel closes or is opened afresh, to call off its work and
 *   take away its listeners.
 */
export function openDialog(id) {
  const dialog = byId(id, HTMLDialogElement);
  const whileOpen = new AbortController();
  const { signal } = whileOpen;
  openings.get(dialog)?.abort();
  openings.set(dialog, whileOpen);
  // A close that is still being announced must not end a later opening.
  dialog.addEventListener("close", () => dialog.open || whileOpen.abort(), { signal });
  closeOnAPressOutside(dialog, signal);
  sayIn(id);
  if (!dialog.open) dialog.showModal();
  const [body] = all(".body", dialog);
  // A panel that is there to be read scrolls by keys at once.
  if (body.tabIndex === 0) body.focus();
  body.scrollTop = 0;
  dialog.dispatchEvent(new Event("opened", { bubbles: true }));
  return signal;
}

/**
 * Or on its Close button. A drag that only ends outside, as in selecting text, does not close it.
 * @param {HTMLDialogElement} dialog
 * @param {AbortSignal} signal
 */
function closeOnAPressOutside(dialog, signal) {
  /** @type {EventTarget | null} */
  let pressed = null;
  /** @param {MouseEvent} event */
  function closeIfMeant(event) {
    const isOnTheBackdrop = pressed === dialog && event.target === dialog;
    if (isOnTheBackdrop || closest(event, "[data-close]")) dialog.close();
  }
  dialog.addEventListener("pointerdown", ({ target }) => (pressed = target), { signal });
  dialog.addEventListener("click", closeIfMeant, { signal });
}

/** @param {AbortSignal} opening As `openDialog` returns it. */
export const closed = (opening) =>
  new Promise((resolve) => opening.addEventListener("abort", resolve));

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * The page's status region is out of reach behind a panel, so each has a line of its own.
 * @param {string} id The panel's, or that of one of its lines if it has several.
 * @param {import("../messages").Words | string} [words]
 */
export function sayIn(id, words = []) {
  for (const line of all(`#${id} .said, #${id}.said`)) {
    line.replaceChildren(...(typeof words === "string" ? [words] : drawn(words)));
    if (words.length) line.scrollIntoView({ block: "nearest" });
  }
}

/** @param {import("../messages").Question} question */
export const confirmed = async (question) => (await answerTo(question)) === "yes";

/**
 * @param {import("../messages").Question} question
 * @returns {Promise<string>} "yes", "other", or empty.
 */
export async function answerTo({ question, consequence, verb, other }) {
  const dialog = byId("confirm", HTMLDialogElement);
  byId("confirm-title").textContent = question;
  byId("confirm-text").textContent = consequence;
  byId("confirm-yes").textContent = verb;
  Object.assign(byId("confirm-other"), { textContent: other, hidden: !other });
  dialog.returnValue = "";
  await closed(openDialog("confirm"));
  return dialog.returnValue;
}
