// A feature whose own code and styles are fetched only when it is first opened.

import { byId } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { notify } from "../../platform/status.js";
import { state, subscribe } from "../../state.js";

/**
 * @param {string} feature Its styles are linked in the template `<feature>-styles`.
 * @param {() => Promise<{follow(): unknown}>} fetchCode `follow` hears of each view from then on.
 */
export function fetchWhenOpened(feature, fetchCode) {
  /** @type {Promise<{follow(): unknown} | void> | undefined} */
  let loading;

  async function load() {
    const { content } = byId(`${feature}-styles`, HTMLTemplateElement);
    const link = document.head.appendChild(/** @type {HTMLElement} */ (content.firstChild));
    const styled = new Promise((resolve, reject) => {
      link.addEventListener("load", resolve);
      link.addEventListener("error", reject);
    });
    try {
      return (await Promise.all([fetchCode(), styled]))[0];
    } catch {
      notify(feature, word("not_fetched"), { label: word("reload"), act: () => location.reload() });
    }
  }

  subscribe(async (before) => {
    const isIn = state.screen.feature === feature;
    const isNews = state.screen !== before.screen || state.isOpening !== before.isOpening;
    if (isNews && (isIn || loading)) (await (loading ??= load()))?.follow();
  });
}
