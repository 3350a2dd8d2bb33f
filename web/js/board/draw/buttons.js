// Show the buttons for what the engine allows.

import { all, byId } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { openPane } from "../../state.js";

/** @import { State } from "../../state.js" */

/** @param {State} state */
export function drawButtons(state) {
  const { view, pad, walk, changedRow } = state;
  const isOnARow = !!pad && view.actions.includes("remove_row");
  drawActions(state, isOnARow);

  const takesPegs = !walk && !pad && (view.board.input === "code" || changedRow !== undefined);
  const takesCounts = !walk && !!pad;
  const isAtTheEnd = !!walk && walk.index === walk.steps.length - 1;
  const shown = {
    change_row: !walk && isOnARow && !!view.board.rows[pad.row].answer,
    cancel_change: changedRow !== undefined,
    step_back: !!walk,
    step_on: !!walk && !isAtTheEnd,
    done: isAtTheEnd,
    delete_last: takesPegs,
  };
  for (const [name, isShown] of Object.entries(shown))
    all(`[data-do=${name}]`)[0].hidden = !isShown;
  all("[data-do=step_back]")[0].setAttribute("aria-disabled", String(!walk?.index));

  byId("draft").hidden = byId("palette").hidden = !takesPegs;
  byId("app").classList.toggle("drafting", takesPegs);
  byId("app").classList.toggle("trayless", !takesPegs && !takesCounts);
  byId("go-on").textContent = view.board.go_on;
  byId("submit").hidden = !takesPegs && !takesCounts;
  byId("submit").textContent = submitLabel(state);
  byId("digit-keys").textContent =
    view.board.size.colours > 9 ? "1–9 0" : `1–${view.board.size.colours}`;
}

/**
 * @param {State} state
 * @param {boolean} isOnARow Whether the answer pad is on a row that can be removed.
 */
function drawActions({ view, walk, room }, isOnARow) {
  const isTheMainButton = !!view.board.outcome && !view.actions.includes("go_on");
  /** @type {Record<string, boolean>} Buttons, by id or action, that are not always apt. */
  const isApt = {
    remove_row: isOnARow,
    abandon: !isTheMainButton,
    again: isTheMainButton,
    note: view.coach.pane_opens !== "always",
  };
  for (const button of /** @type {HTMLButtonElement[]} */ (all("[data-action]:not(#take-hint)"))) {
    const { action = "", pane } = button.dataset;
    // Beside a wide board a pane is always open, and only the notes need a way in for the keys.
    const isUsual = !pane || room !== "wide";
    const isOffered =
      view.actions.includes(action) && (isApt[button.id] ?? isApt[action] ?? isUsual);
    const hasRoom = !walk || !!button.closest(".bar");
    button.disabled = view.board.spent.includes(action);
    button.hidden = !(hasRoom && (isOffered || button.disabled));
    if (pane && room !== "wide") button.setAttribute("aria-pressed", String(openPane() === pane));
    else button.removeAttribute("aria-pressed");
  }
}

/** @param {State} state */
function submitLabel({ view, pad, changedRow }) {
  if (pad) return word("check");
  return changedRow === undefined ? view.board.submit : word("save_row");
}
