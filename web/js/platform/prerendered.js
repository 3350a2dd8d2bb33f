// What the build wrote into the page.

import { byId } from "./dom.js";

/** @type {import("../messages").Prerendered} */
export const prerendered = JSON.parse(byId("prerendered").textContent);

/** @type {import("../messages").Region} Until the engine has said how this browser writes them. */
let region = { tag: document.documentElement.lang, thousands: "" };

/** @param {import("../messages").Region} engines */
export const followRegion = (engines) => (region = engines);

/** For dates, with the pegs' digits. */
export const locale = () => new Intl.Locale(region.tag, { numberingSystem: "latn" });

/** The folder that the app is served from, ending in a slash. */
export const site = new URL(".", location.href);

/** The page's own address. On a host with no directory index, the folder's leads nowhere. */
export const page = location.origin + location.pathname;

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

/** @param {string | number} value */
export const written = (value) =>
  typeof value === "number" ? String(value).replace(/\B(?=(\d{3})+$)/g, region.thousands) : value;
