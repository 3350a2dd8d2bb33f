// What the build wrote into the page.

import { byId } from "./dom.js";

/** @type {import("../protocol").Prerendered} */
export const prerendered = JSON.parse(byId("prerendered").textContent);

/** The folder that the app is served from, ending in a slash. */
export const site = new URL(".", location.href);

/**
 * One of the page's own messages, from the catalogue.
 * @param {import("../protocol").PageWord} key
 * @param {Record<string, string | number>} [values]
 */
export const word = (key, values) => filled(prerendered.words[key], values);

/**
 * @param {string} message
 * @param {Record<string, string | number>} [values]
 */
export const filled = (message, values = {}) =>
  message.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
