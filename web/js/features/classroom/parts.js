// The class's own words, and the small pieces that its parts share.

import { make } from "../../platform/dom.js";
import { filled } from "../../platform/prerendered.js";

/** @import { ClassroomWord } from "../../messages" */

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
 */
export function button(label, act) {
  const made = make("button", { type: "button" }, say(label));
  made.addEventListener("click", () => act());
  return made;
}

/**
 * Someone's own text, which may run in either direction.
 * @param {string} text
 */
export const isolated = (text) => make("bdi", {}, text);
