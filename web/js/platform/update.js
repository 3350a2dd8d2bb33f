// The offer of a new version. Taking it reloads the page, which loses whatever is not saved.

import { word } from "./prerendered.js";
import { isAllSaved, watchSaving } from "./storage.js";
import { confirmed } from "./dialog.js";
import { hasNotice, notify } from "./status.js";

/** @type {Parameters<typeof offerReload> | undefined} */
let latest;

watchSaving(() => latest && hasNotice("update") && offerReload(...latest));

/**
 * @param {string} text What to say while everything is saved.
 * @param {{label: string, act(): void}} offer
 */
export function offerReload(text, offer) {
  latest = [text, offer];
  const { label } = offer;
  const question = {
    question: word("lose_question"),
    consequence: word("lose_consequence"),
    verb: label,
  };
  const act = async () => (isAllSaved() || (await confirmed(question))) && offer.act();
  notify("update", isAllSaved() ? text : word("update_unsaved"), { label, act });
}
