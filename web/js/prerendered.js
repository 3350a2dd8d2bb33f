// What the build wrote into the page.

import { byId } from "./dom.js";

/** @type {import("./protocol").Prerendered} */
export const prerendered = JSON.parse(byId("prerendered").textContent);

/** @type {import("./worker/messages").Download[]} */
export const downloads = JSON.parse(byId("downloads").textContent);

/** The folder that the app is served from, ending in a slash. */
export const site = new URL(".", location.href);
