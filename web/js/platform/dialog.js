// Opening and closing panels. `<dialog>` itself holds focus and hands it back.

import { all, byId, closest } from "./dom.js";
import { addExtraEntry } from "./history.js";
import { drawn } from "./words.js";

/**
 * @param {string} id
 * @returns {AbortSignal} Fires when the panel closes, to call off whatever it was working on.
 */
export function openDialog(id) {
  const dialog = byId(id, HTMLDialogElement);
  const whileOpen = new AbortController();
  const { signal } = whileOpen;
  // A close that is still being announced must not end a later opening.
  dialog.addEventListener("close", () => dialog.open || whileOpen.abort(), { signal });
  let pressedBackdrop = false;
  dialog.addEventListener("pointerdown", ({ target }) => (pressedBackdrop = target === dialog), {
    signal,
  });
  dialog.onclick = (event) => {
    if (closest(event, "[data-close]") || (pressedBackdrop && event.target === dialog))
      dialog.close();
  };
  sayIn(id);
  if (!dialog.open) dialog.showModal();
  const [body] = all(".body", dialog);
  // A panel that is there to be read scrolls by keys at once.
  if (body.tabIndex === 0) body.focus();
  body.scrollTop = 0;
  addExtraEntry();
  return signal;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * The page's status region is out of reach behind a panel, so each has a line of its own.
 * @param {string} id
 * @param {import("../messages").Words | string} [words]
 */
export function sayIn(id, words = []) {
  for (const line of all(".said", byId(id))) {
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
export function answerTo({ question, consequence, verb, other }) {
  const dialog = byId("confirm", HTMLDialogElement);
  byId("confirm-title").textContent = question;
  byId("confirm-text").textContent = consequence;
  byId("confirm-yes").textContent = verb;
  Object.assign(byId("confirm-other"), { textContent: other, hidden: !other });
  dialog.returnValue = "";
  const closing = openDialog("confirm");
  return new Promise((resolve) => (closing.onabort = () => resolve(dialog.returnValue)));
}
