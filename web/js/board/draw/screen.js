// Draw everything round the board: the title, the status strip, the coach and the buttons.

import { all, byId, make, redraw, redrawEach } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { codePicture, tile } from "../../platform/pieces.js";
import { drawn } from "../../platform/words.js";

/** @import { Choice, Tile, View } from "../../messages" */
/** @import { State } from "../../state.js" */

const levelOptions = all("#level option");

/** @param {State} state */
export function drawScreen({ view, par }) {
  document.title = word("window_title", { title: view.title });
  document.body.classList.toggle("symbols", view.settings.symbols);
  byId("app").dataset.outcome = view.board.outcome;
  byId("title").textContent = view.title;
  byId("digit-keys").textContent =
    view.board.size.colours > 9 ? "1–9 A" : `1–${view.board.size.colours}`;
  byId("par-line").hidden = !par;
  byId("par-sentence").textContent = par?.sentence ?? "";
  drawStrip(view);
  drawCoach(view);
}

/** @param {View} view */
function drawStrip({ board: { level, more_levels, choice, tiles }, settings }) {
  byId("level-tile").hidden = !level && !more_levels;
  redraw(byId("level"), more_levels?.options ?? [], () => [
    ...levelOptions,
    ...listed(more_levels),
  ]);
  byId("level", HTMLSelectElement).value = more_levels?.chosen ?? level;

  const picked = choice && !needsRoom(choice) ? choice : null;
  byId("picker-tile").hidden = !picked;
  byId("picker-label").textContent = picked?.label ?? "";
  redraw(byId("picker"), picked?.options ?? [], () => listed(picked));
  byId("picker", HTMLSelectElement).value = picked?.chosen ?? "";

  // A control is kept while its figure changes, so that it keeps the focus too.
  redrawEach(
    byId("tiles"),
    tiles.map((each) => (each.control ? { ...each, value: "" } : each)),
    stripTile,
  );
  all("#tiles dd > span").forEach((figure) => {
    figure.textContent = tiles.find((each) => each.control === figure.dataset.of)?.value ?? "";
  });
  all("#tiles [role=switch]")[0]?.setAttribute("aria-checked", String(settings.codes_left));
}

/** @param {Tile} data */
function stripTile(data) {
  const made = tile(data);
  if (!data.control) return made;
  /** @type {Record<string, string>} */
  const attributes =
    data.control === "board"
      ? { "data-action": "board", "aria-label": word("change_board") }
      : { "data-do": "count", role: "switch", "aria-label": word("count_codes") };
  made.classList.add("control");
  all("dd", made)[0].append(make("span", { "data-of": data.control }), make("button", attributes));
  return made;
}

/** @param {Choice | null} choice */
const listed = (choice) =>
  choice?.options.map(({ value, label }) => make("option", { value }, label)) ?? [];

/** @param {Choice} choice */
const needsRoom = (choice) => choice.options.some((option) => option.detail);

/**
 * The engine says what is allowed. Of that, a pane or a solution leaves room for only a little.
 * @param {State} state
 * @param {boolean} isCompact
 */
export function drawButtons({ view, pad, pane, walk, changedRow }, isCompact) {
  const isPaneFixed = view.coach.pane_opens === "always";
  const isOnARow = !!pad && view.actions.includes("remove_row");
  /** @type {Record<string, boolean>} Buttons, by id or action, that are not always apt. */
  const isApt = {
    remove_row: isOnARow,
    abandon: !view.board.outcome,
    again: !!view.board.outcome,
    note: !isPaneFixed,
  };
  for (const button of /** @type {HTMLButtonElement[]} */ (all("[data-action]:not(#take-hint)"))) {
    const { action = "", pane: itsPane } = button.dataset;
    const isOutOfTheWay = !!button.closest(".bar, .strip");
    const hasRoom =
      isOutOfTheWay ||
      (!walk && (!isCompact || button.matches("[data-pane], [data-beside-a-pane]")));
    const isOffered = view.actions.includes(action) && (isApt[button.id] ?? isApt[action] ?? true);
    button.disabled = view.board.spent.includes(action);
    button.hidden = !(hasRoom && (isOffered || button.disabled));
    if (itsPane) button.setAttribute("aria-pressed", String(pane === itsPane));
  }
  byId("go-on").textContent = view.board.go_on;
  const takesInput = !isCompact && !walk;
  const takesPegs = !pad && (view.board.input === "code" || changedRow !== undefined);
  const isAtTheEnd = !!walk && walk.index === walk.steps.length - 1;
  const shown = {
    change_row: isOnARow && !!view.board.rows[pad.row].answer,
    cancel_change: changedRow !== undefined,
    step_back: !!walk,
    step_on: !!walk && !isAtTheEnd,
    done: walk ? isAtTheEnd : isCompact && !isPaneFixed,
    delete_last: takesInput && takesPegs,
  };
  for (const [name, isShown] of Object.entries(shown))
    all(`[data-do=${name}]`)[0].hidden = !isShown;
  all("[data-do=step_back]")[0].setAttribute("aria-disabled", String(!walk?.index));

  byId("draft").hidden = byId("palette").hidden = !(takesInput && takesPegs);
  byId("board").classList.toggle("undrafted", !(takesInput && takesPegs));
  byId("submit").hidden = !(takesInput && (pad || takesPegs));
  byId("submit").textContent = pad
    ? word("check")
    : changedRow === undefined
      ? view.board.submit
      : word("save_row");
}

/** @param {View} view */
function drawCoach({ coach: { suggestion, clues, links, ending }, board: { choice: offered } }) {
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
  redraw(byId("ending"), ending, () => ending.map((fact) => make("span", {}, fact)));
  const choice = offered && needsRoom(offered) ? offered : null;
  redraw(byId("choice"), choice?.options ?? [], () => [choice && options(choice)]);
  for (const input of /** @type {HTMLInputElement[]} */ (all("#choice input"))) {
    input.checked = input.value === choice?.chosen;
  }
}

/** @param {Choice} choice */
function options({ label, options }) {
  return make(
    "div",
    { class: "segments stacked", role: "radiogroup", "aria-label": label },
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
