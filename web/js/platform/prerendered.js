// What the build wrote into the page.

import { byId } from "./dom.js";

/** @type {import("../messages").Prerendered} */
export const prerendered = JSON.parse(byId("prerendered").textContent);

const { lang } = document.documentElement;
const variants = new RegExp(`^${lang.split("-")[0]}(-[a-z]+)*$`, "i");

/** The browser's own variant of the page's language, if it has one, with the pegs' digits. */
export const locale = () =>
  new Intl.Locale(navigator.languages.find((tag) => variants.test(tag)) ?? lang, {
    numberingSystem: "latn",
  });

/** The folder that the app is served from, ending in a slash. */
export const site = new URL(".", location.href);

/**
 * One of the page's own messages, from the catalogue.
 * @param {import("../messages").PageWord} key
 * @param {Record<string, string | number>} [values]
 */
export const word = (key, values) => filled(prerendered.words[key], values);

/**
 * @param {string} message
 * @param {Record<string, string | number>} [values]
 */
export const filled = (message, values = {}) =>
  message.replace(/\{(\w+)\}/g, (_, name) => written(values[name]));

/** @param {string | number} value Only a long one needs `Intl`, which is slow to start. */
const written = (value) =>
  typeof value === "number" && value >= 1000 ? value.toLocaleString(locale()) : String(value);
