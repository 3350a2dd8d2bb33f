// The way into the lab, whose own code and styles are fetched only when it is first opened.

import { notify } from "../../platform/status.js";
import { byId } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { state, subscribe } from "../../state.js";

/** @type {Promise<typeof import("./pages.js") | void> | undefined} */
let loading;

export function start() {
  subscribe(async (before) => {
    const isIn = state.view.feature === "lab";
    const isNews = state.view !== before.view || state.isOpening !== before.isOpening;
    if (isNews && (isIn || loading)) (await (loading ??= load()))?.follow();
  });
}

async function load() {
  const { content } = byId("lab-styles", HTMLTemplateElement);
  const link = document.head.appendChild(/** @type {HTMLElement} */ (content.firstChild));
  const styled = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  try {
    return (await Promise.all([import("./pages.js"), styled]))[0];
  } catch {
    notify("lab", word("no_lab"), { label: word("reload"), act: () => location.reload() });
  }
}
