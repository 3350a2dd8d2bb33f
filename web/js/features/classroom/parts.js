// The class's own words, and the small pieces that its parts share.

import { make } from "../../platform/dom.js";
import { filled, locale } from "../../platform/prerendered.js";

import { state, update } from "../../state.js";

/** @import { ClassroomWord, Option, Words } from "../../messages" */

/** @type {Record<string, string>} */
let words = {};

/** @param {Record<string, string>} sent */
export const learnWords = (sent) => (words = sent);

/**
 * @param {ClassroomWord} key
 * @param {Record<string, string | number>} [values]
 */
export const say = (key, values) => filled(words[key], values);

/**
 * @param {ClassroomWord} label
 * @param {() => unknown} act
 * @param {string} [kind]
 */
export function button(label, act, kind) {
  const made = make("button", { type: "button", class: kind ?? false }, say(label));
  made.addEventListener("click", () => act());
  return made;
}

/**
 * Someone's own text, which may run in either direction.
 * @param {string} text
 */
export const isolated = (text) => make("bdi", {}, text);

/** @param {Words | string} [message] */
export function announce(message = []) {
  if (state.screen.feature !== "classroom") return;
  update({ status: { message: typeof message === "string" ? [message] : message } });
}

/** As the language sorts, and numbers by their value. */
export const compareNames = new Intl.Collator(locale(), { numeric: true }).compare;

/**
 * @param {ClassroomWord} label
 * @param {Pick<Option, "value" | "label">[]} options
 * @param {string} chosen
 */
export function dropDown(label, options, chosen) {
  const listed = options.map(({ value, label }) => make("option", { value }, label));
  return Object.assign(make("select", { "aria-label": say(label) }, ...listed), { value: chosen });
}
