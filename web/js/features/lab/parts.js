// The lab's own words, and the small pieces that its pages share.

import { make } from "../../platform/dom.js";
import { onPicked } from "../../platform/pickers.js";
import { filled } from "../../platform/prerendered.js";
import { notify } from "../../platform/status.js";
import { drawn, plain } from "../../platform/words.js";
import { go } from "../../router.js";
import { update } from "../../state.js";

/** @import { Choice, LabWord, Words } from "../../messages" */

/** @type {Record<string, string>} */
let words = {};

/** @param {Record<string, string>} sent */
export const learnWords = (sent) => (words = sent);

/**
 * @param {LabWord} key
 * @param {Record<string, string | number>} [values]
 */
export const say = (key, values) => filled(words[key], values);

/**
 * @param {Words | string} [message]
 * @param {string} [aloud]
 */
export const announce = (message = [], aloud) =>
  update({ status: { message: typeof message === "string" ? [message] : message, aloud } });

/**
 * Said beside the last result, and not in its place.
 * @param {Words | string} [message] Empty to take the last one back.
 * @param {{label: string, act(): void}} [offer]
 */
export const note = (message = "", offer) =>
  notify("lab", typeof message === "string" ? message : plain(message), offer);

/** @param {Words} words */
export const paragraph = (words) => make("p", {}, ...drawn(words));

/**
 * @param {LabWord} label
 * @param {() => unknown} act
 * @param {string} [kind]
 */
export function button(label, act, kind) {
  const made = make("button", { type: "button", class: kind ?? false }, say(label));
  made.addEventListener("click", () => act());
  return made;
}

/**
 * @param {Choice} choice Its values are routes.
 * @param {{label: string, act(): void}} [other] One more option, after them.
 */
export function picker({ label, chosen, options }, other) {
  const listed = [...options, ...(other ? [{ value: "", label: other.label }] : [])];
  const select = make(
    "select",
    {},
    ...listed.map((o) => make("option", { value: o.value }, o.label)),
  );
  select.value = chosen;
  onPicked(select, (route) => {
    if (route) return go(route);
    select.value = chosen;
    other?.act();
  });
  return make("label", { class: "lab-picker" }, make("span", {}, label), select);
}
