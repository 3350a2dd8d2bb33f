// What the buttons round the board do.

import { isFull } from "../draft.js";
import { focusGame } from "../draw/board.js";
import { confirmed } from "../../platform/dialog.js";
import { runInBackground, runInOrder } from "../../engine/commands.js";
import { openBoardSize } from "../dialogs/board-size.js";
import { openShare } from "../dialogs/share.js";
import { byId, closest } from "../../platform/dom.js";
import { onPicked } from "../../platform/pickers.js";
import { go } from "../../router.js";
import { show, state, subscribe, turn, update } from "../../state.js";
import { handleInput } from "./compose.js";
import { closeTopLayer } from "./layers.js";
import { markNotes, stepBy, togglePane } from "./panes.js";

/** @import { Command, PressKind } from "../../messages" */

/**
 * What a button does, by its `data-action` or `data-open`. A button for any other action sends the
 * command of the same name.
 * @type {Record<string, () => unknown>}
 */
const BUTTONS = {
  hint: () => consult("hint"),
  suggest: () => consult("suggest"),
  deductions: () => consult("deductions"),
  solution: () => consult("solution"),
  board: () => openBoardSize(state.view.board.size),
};

/**
 * @param {string} name The `data-action` or `data-open` of a feature's own button.
 * @param {() => unknown} act
 */
export function onButton(name, act) {
  BUTTONS[name] = act;
}

/** @type {Record<string, () => unknown>} What the page does by itself. */
const PAGE_ACTIONS = {
  close: closeTopLayer,
  change_row: () => handleInput({ kind: "change_row" }),
  cancel_change: closeTopLayer,
  delete_last: () => handleInput({ kind: "delete_last" }),
  step_back: () => stepBy(-1),
  step_on: () => stepBy(1),
  done: closeTopLayer,
  undo: () => markNotes({ kind: "undo", at: turn() }),
};

/** @type {AbortController | undefined} While the coach is thinking. */
let consultation;

export function listenToButtons() {
  // Advice that comes after the guess has been sent would count as help, and delay the answer.
  subscribe(({ thisTurn }) => {
    if (thisTurn.signal.aborted || (state.isWaiting && isFull(state.draft))) consultation?.abort();
  });
  byId("app").addEventListener("click", (event) => {
    const { action, open, pane, do: own } = closest(event, "button")?.dataset ?? {};
    if (open) BUTTONS[open]();
    if (state.isAway) return;
    if (own) PAGE_ACTIONS[own]();
    // A click made by a key or a screen reader has no count.
    else if (pane) togglePane(pane, !event.detail);
    else if (action && action in BUTTONS) BUTTONS[action]();
    else if (action) play({ kind: /** @type {PressKind} */ (action), at: turn() });
  });
  onPicked(byId("level", HTMLSelectElement), async (level) => {
    const { board, questions } = state.view;
    const route = board.level_routes[level];
    if (!questions.level || (await confirmed(questions.level))) go(route);
    else update({});
  });
  onPicked(byId("picker", HTMLSelectElement), choose);
  byId("choice").addEventListener("change", ({ target }) =>
    choose(/** @type {HTMLInputElement} */ (target).value),
  );
}

/** @param {string} value */
async function choose(value) {
  await play({ kind: "choose", at: turn(), value });
  // If the player thought better of it, the old choice must show again.
  update({});
}

/**
 * Send a command, after any question that the view has about it, and act on the reply.
 * @param {Command} command
 */
export async function play(command) {
  const { route, questions } = state.view;
  if (command.kind in questions && !(await confirmed(questions[command.kind]))) return;
  const reply = await runInOrder(command);
  if (state.view.route !== route) return;
  if (reply.go) go(reply.go);
  else if (reply.share) openShare(reply.share);
  else show(reply);
}

/** @param {"hint" | "suggest" | "deductions" | "solution"} kind */
async function consult(kind) {
  const question = state.view.questions[kind];
  if (consultation || (question && !(await confirmed(question)))) return;
  consultation = new AbortController();
  byId("app").classList.add("thinking");
  const command = { kind, at: turn(), again: state.isHintClosed };
  const reply = await runInBackground(command, consultation.signal);
  byId("app").classList.remove("thinking");
  consultation = undefined;
  if (reply) show(reply, { isHintClosed: false });
  if (reply?.walk) focusGame();
}
