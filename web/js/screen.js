// Draw everything round the board: the title, the status strip, the coach and the buttons.

import { all, byId, make, redraw, redrawEach } from "./dom.js";
import { chart, codePicture, tile } from "./pieces.js";

/** @import { Action, Choice, Rival, View } from "./protocol" */

// Beside the board there is room to keep the earlier clues in sight.
byId("clues", HTMLDetailsElement).open = matchMedia(
  "(min-width: 760px) and (min-height: 521px)",
).matches;

/** @param {View} view */
export function drawScreen(view) {
  document.title = `${view.title} · Code Breaker`;
  document.body.classList.toggle("symbols", view.settings.symbols);
  byId("app").dataset.outcome = view.outcome;
  byId("title").textContent = view.title;
  byId("level-tile").hidden = !view.level;
  byId("level", HTMLSelectElement).value = view.level;
  byId("digit-keys").textContent = `1–${view.board.colours}`;
  redrawEach(byId("tiles"), view.tiles, tile);
  drawButtons(view);
  drawCoach(view);
}

/** @param {Rival | undefined} rival */
export function drawRival(rival) {
  byId("rival-line").hidden = !rival;
  byId("rival-sentence").textContent = rival?.sentence ?? "";
}

/** @param {boolean} isCrossing Whether the next colour picked will be crossed out. */
export function drawCrossing(isCrossing) {
  byId("palette").classList.toggle("crossing", isCrossing);
  all("[data-action=cross]")[0].setAttribute("aria-pressed", String(isCrossing));
}

/** @param {View} view */
function drawButtons(view) {
  for (const button of /** @type {HTMLButtonElement[]} */ (all("[data-action]"))) {
    const action = /** @type {Action} */ (button.dataset.action);
    // A used reveal stays in place, so that its neighbours do not move under the thumb.
    button.disabled =
      action === "reveal" && view.input === "code" && /0[1-8]|[1-8]0/.test(view.secret);
    button.hidden = !view.actions.includes(action) && !button.disabled;
    button.classList.toggle("leading", action === "new" && !!view.outcome);
  }
}

/** @param {View} view */
function drawCoach({ hints, links, choice, charts, note }) {
  const suggestion = hints.at(-1)?.guess;
  const use = byId("use-suggestion");
  use.hidden = !suggestion;
  use.dataset.copy = suggestion ?? "";
  redraw(use, suggestion ?? "", () => [
    "Use ",
    suggestion && codePicture({ guess: suggestion, label: "this guess" }),
  ]);

  const clues = hints
    .filter((hint) => hint.is_clue && hint.sentence !== note)
    .map((h) => h.sentence);
  byId("clues").hidden = !clues.length;
  redraw(byId("clue-list"), clues, () => clues.toReversed().map((clue) => make("p", {}, clue)));
  redraw(byId("links"), links, () =>
    links.map((l) => make("a", { href: `#/${l.route}` }, l.label)),
  );
  redraw(byId("charts"), charts, () => charts.map((data) => chart(data)));
  redraw(byId("choice"), choice?.options ?? [], () => [choice && options(choice)]);
  for (const input of /** @type {HTMLInputElement[]} */ (all("#choice input"))) {
    input.checked = input.value === choice?.chosen;
  }
}

/** @param {Choice} choice */
function options({ label, options }) {
  const layout = options.some((option) => option.detail) ? "segments stacked" : "segments";
  return make(
    "div",
    { class: layout, role: "radiogroup", "aria-label": label },
    ...options.map(({ value, label, detail }) =>
      make(
        "label",
        {},
        make("input", { type: "radio", name: "choice", value }),
        make("span", {}, label, detail && make("small", {}, ` ${detail}`)),
      ),
    ),
  );
}
