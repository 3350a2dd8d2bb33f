// Who is playing, in the header. Their list in Settings is fetched when it is first needed.

import { sayIn } from "../../platform/dialog.js";
import { all, byId, make, redraw } from "../../platform/dom.js";
import { onPicked } from "../../platform/pickers.js";
import { players, switchTo, takeGreeting } from "../../platform/players.js";
import { word } from "../../platform/prerendered.js";
import { notify } from "../../platform/status.js";
import { ownShelf } from "../../platform/storage.js";
import { refresh } from "../../router.js";

const [list, shownName] = /** @type {[HTMLSelectElement, HTMLElement]} */ (all("#playing > *"));
const settings = byId("settings", HTMLDialogElement);

/** @param {(panel: typeof import("./panel.js")) => unknown} use */
const withPanel = (use) =>
  import("./panel.js").then(use, () => sayIn("players-said", word("not_fetched"))).then(drawHeader);

export function start() {
  onPicked(list, async (shelf) => {
    // Whatever is still on its way to storage goes first.
    await refresh();
    await switchTo(shelf, "");
    list.value = ownShelf;
  });
  byId("new-player").addEventListener("submit", (event) => {
    event.preventDefault();
    withPanel((panel) => panel.addPlayer());
  });
  // An import, a hand-in or another tab can change them too.
  addEventListener("storage", ({ key }) => key?.endsWith(":player") && draw());
  document.addEventListener("visibilitychange", draw);
  document.addEventListener("players-changed", draw);
  new MutationObserver(draw).observe(settings, { attributeFilter: ["open"] });
  drawHeader();
  notify("players", takeGreeting());
}

function draw() {
  if (drawHeader() && settings.open) withPanel((panel) => panel.drawPlayers());
}

/** @returns {boolean} Whether there is anyone to list. */
function drawHeader() {
  const everyone = players();
  const playing = everyone.find((each) => each.shelf === ownShelf);
  // This tab's player has been removed in another.
  if (everyone.length && !playing)
    switchTo(everyone[0].shelf, word("now_playing", { name: everyone[0].name }));
  byId("playing").hidden = everyone.length < 2;
  redraw(list, everyone, () =>
    everyone.map(({ shelf, name }) => make("option", { value: shelf }, name)),
  );
  list.value = ownShelf;
  shownName.textContent = playing?.name ?? "";
  return everyone.length > 0;
}
