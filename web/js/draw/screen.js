// Draw everything round the board: the title, the status strip, the coach and the buttons.

import { all, byId, make, redraw, redrawEach } from "../platform/dom.js";
import { word } from "../platform/prerendered.js";
import { chart, codePicture, tile } from "./pieces.js";
import { drawn } from "./words.js";

/** @import { Action, Choice, View } from "../protocol" */
/** @import { State } from "../state.js" */

const BESIDE_A_PANE = ["hint", "suggest", "note", "deductions", "explore"];
const PANES = /** @type {Record<string, string>} */ ({ note: "notes", explore: "explore" });

/** @param {State} state */
export function drawScreen({ view, par }) {
  document.title = word("window_title", { title: view.title });
  document.body.classList.toggle("symbols", view.settings.symbols);
  byId("app").dataset.outcome = view.outcome;
  byId("title").textContent = view.title;
  byId("level-tile").hidden = !view.level;
  byId("level", HTMLSelectElement).value = view.level;
  byId("digit-keys").textContent = `1–${view.board.colours}`;
  byId("par-line").hidden = !par;
  byId("par-sentence").textContent = par?.sentence ?? "";
  redrawEach(byId("tiles"), view.tiles, tile);
  drawCoach(view);
}

/**
 * The engine says what is allowed. Of that, a pane or a solution leaves room for only a little.
 * @param {State} state
 * @param {boolean} isCompact
 */
export function drawButtons({ view, pad, pane, walk, changedRow }, isCompact) {
  const isOnARow = !!pad && view.actions.includes("remove_row");
  for (const button of /** @type {HTMLButtonElement[]} */ (all("[data-action]:not(#take-hint)"))) {
    const action = /** @type {Action} */ (button.dataset.action);
    const hasRoom = !walk && (!isCompact || BESIDE_A_PANE.includes(action));
    const isApt = action === "remove_row" ? isOnARow : !(action === "board" && isOnARow);
    button.disabled = view.spent.includes(action);
    button.hidden = !(hasRoom && isApt && (view.actions.includes(action) || button.disabled));
    button.classList.toggle("leading", action === "new" && !!view.outcome);
    if (action in PANES) button.setAttribute("aria-pressed", String(pane === PANES[action]));
  }
  const isAtTheEnd = !!walk && walk.index === walk.steps.length - 1;
  const shown = {
    change_row: isOnARow && !!view.rows[pad.row].answer,
    cancel_change: changedRow !== undefined,
    step_back: !!walk,
    step_on: !!walk && !isAtTheEnd,
    done: walk ? isAtTheEnd : isCompact,
  };
  for (const [name, isShown] of Object.entries(shown))
    all(`[data-do=${name}]`)[0].hidden = !isShown;
  all("[data-do=step_back]")[0].setAttribute("aria-disabled", String(!walk?.index));

  const takesInput = !isCompact && !walk;
  const takesPegs = !pad && (view.input === "code" || changedRow !== undefined);
  byId("draft").hidden = byId("palette").hidden = !(takesInput && takesPegs);
  byId("submit").hidden = !(takesInput && (pad || takesPegs));
  byId("submit").textContent = pad
    ? word("check")
    : changedRow === undefined
      ? view.submit
      : word("save_row");
}

/** @param {View} view */
function drawCoach({ suggestion, clues, links, choice, charts }) {
  const use = byId("use-suggestion");
  use.hidden = !suggestion;
  use.dataset.copy = suggestion;
  use.setAttribute("aria-label", word("use_guess"));
  redraw(use, suggestion, () => [
    word("use"),
    codePicture({ guess: suggestion, label: word("use_guess") }),
  ]);

  byId("clues").hidden = !clues.length;
  redraw(byId("clue-list"), clues, () =>
    clues.toReversed().map((clue) => make("p", {}, ...drawn(clue))),
  );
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
