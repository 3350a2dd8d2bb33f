// What the buttons round the board do.

import { focusGame } from "../draw/board.js";
import { confirmed } from "../draw/dialog.js";
import { runInBackground, runInOrder } from "../engine/commands.js";
import { explore } from "../engine/follow-ups.js";
import * as panels from "../panels/index.js";
import { byId, closest } from "../platform/dom.js";
import { onPicked } from "../platform/pickers.js";
import { go, refresh } from "../router.js";
import { show, state, turn, update } from "../state.js";
import { handleInput } from "./compose.js";
import { closeHint, closePane, markNotes, stepBy, togglePane } from "./panes.js";

/** @import { Action, Choose, Press, RemoveRow } from "../protocol" */

/** @type {Record<string, () => unknown>} */
const PANELS = {
  modes: () => panels.openMenu(),
  stats: () => panels.openStats(),
  settings: () => panels.openSettings(),
  help: () => panels.openHelp(),
};

/** @type {Partial<Record<Action, () => unknown>>} Any other is a command of the same name. */
const ACTIONS = {
  hint: () => consult("hint"),
  suggest: () => consult("suggest"),
  deductions: () => consult("deductions"),
  solution: () => consult("solution"),
  note: () => togglePane("notes"),
  explore: () => togglePane("explore"),
  thinking: () => togglePane("thinking"),
  calendar: () => panels.openCalendar(),
  match: () => panels.openMatch(),
  remove_row: () => state.pad && play({ kind: "remove_row", at: turn(), row: state.pad.row }),
  review: () => panels.openReview(state.view.record),
  par: () => state.par && panels.openPar(state.par),
  board: () => panels.openCustomBoard(),
  share: () => withRecord("share"),
  send: () => withRecord("send"),
  analyse: () => withRecord("analyse"),
};

/** @type {Record<string, () => unknown>} What the page does by itself. */
const PAGE_ACTIONS = {
  close_hint: () => (state.walk ? closePane() : closeHint()),
  change_row: () => handleInput({ kind: "change_row" }),
  cancel_change: () => handleInput({ kind: "escape" }),
  take_back: () => handleInput({ kind: "take_back" }),
  count: async () => {
    await runInOrder({
      kind: "setting",
      name: "codes_left",
      value: !state.view.settings.codes_left,
    });
    await refresh();
  },
  step_back: () => stepBy(-1),
  step_on: () => stepBy(1),
  done: closePane,
  undo: () => markNotes({ kind: "undo", at: turn() }),
};

let isConsulting = false;

export function listenToButtons() {
  byId("app").addEventListener("click", (event) => {
    const { action, open, first, do: own } = closest(event, "button")?.dataset ?? {};
    if (open) PANELS[open]();
    if (state.isAway) return;
    if (own) PAGE_ACTIONS[own]();
    if (first) explore(Number(first));
    if (!action) return;
    const kind = /** @type {Press["kind"]} */ (action);
    (ACTIONS[kind] ?? (() => play({ kind, at: turn() })))();
  });
  onPicked(byId("level", HTMLSelectElement), async (level) => {
    const { level_routes, questions } = state.view;
    const route = level_routes[level];
    if (!questions.level || (await confirmed(questions.level))) go(route);
    else update({});
  });
  onPicked(byId("picker", HTMLSelectElement), choose);
  byId("choice").onchange = ({ target }) => choose(/** @type {HTMLInputElement} */ (target).value);
}

/** @param {string} value */
async function choose(value) {
  await play({ kind: "choose", at: turn(), value });
  // If the player thought better of it, the old choice must show again.
  update({});
}

/** @param {Press | Choose | RemoveRow} command */
async function play(command) {
  const { route, questions } = state.view;
  if (command.kind in questions && !(await confirmed(questions[command.kind]))) return;
  const reply = await runInOrder(command);
  if (state.view.route !== route) return;
  if (reply.go) go(reply.go);
  else if (reply.share) panels.openShare(reply.share);
  else show(reply);
}

/** @param {"hint" | "suggest" | "deductions" | "solution"} kind */
async function consult(kind) {
  if (isConsulting) return;
  isConsulting = true;
  byId("app").classList.add("thinking");
  const reply = await runInBackground(
    { kind, at: turn(), again: state.isHintClosed },
    state.thisTurn.signal,
  );
  byId("app").classList.remove("thinking");
  isConsulting = false;
  if (reply) show(reply, { isHintClosed: false });
  if (reply?.walk) focusGame();
}

/** @param {"share" | "send" | "analyse"} kind */
async function withRecord(kind) {
  const reply = await runInOrder({ kind, record: state.view.record });
  if (reply.go) go(reply.go);
  else if (reply.share) (kind === "share" ? panels.shareAtOnce : panels.openShare)(reply.share);
  else show(reply);
}
