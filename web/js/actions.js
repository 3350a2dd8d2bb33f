// What the buttons round the board do.

import { intend } from "./compose.js";
import { byId, closest } from "./dom.js";
import { ask, send } from "./engine.js";
import { confirmed, loadPanels, openDialog } from "./dialog.js";
import { go } from "./router.js";
import { drawScreen } from "./screen.js";
import { show, table, turn } from "./table.js";

/** @import { Action, Command, Press } from "./protocol" */

/** @type {Record<string, () => unknown>} */
const PANELS = {
  modes: async () => (await loadPanels()).openModes(),
  stats: async () => (await loadPanels()).openStats(),
  settings: async () => (await loadPanels()).openSettings(),
  help: () => openDialog("help"),
};

/** @type {Record<Action, () => unknown>} */
const ACTIONS = {
  new: () => startAnew({ kind: "new", at: turn() }),
  replay: () => play({ kind: "new", at: turn() }),
  reveal: () =>
    pressIf("reveal", "Reveal a peg?", "You get one a game, chosen at random.", "Reveal"),
  give_up: () =>
    pressIf("give_up", "Give up?", "The game ends and the secret is uncovered.", "Give up"),
  hint: () => consult("hint"),
  suggest: () => consult("suggest"),
  cross: () => intend({ kind: "cross" }),
  review: async () => (await loadPanels()).openReview(table.view.record),
  rival: () => loadPanels().then((panels) => table.rival && panels.openRival(table.rival)),
  board: async () => (await loadPanels()).openCustomBoard(),
  share: () => withShare("share", "shareAtOnce"),
  send: () => withShare("send", "openShare"),
  keep_in_head: () => play({ kind: "keep_in_head", at: turn() }),
  set_on_board: () => play({ kind: "set_on_board", at: turn() }),
  next_guess: () => play({ kind: "next_guess", at: turn() }),
  mend: () => play({ kind: "mend", at: turn() }),
};

let isConsulting = false;

export function listenToButtons() {
  byId("app").addEventListener("click", (event) => {
    const { action, open } = closest(event, "button")?.dataset ?? {};
    if (action && !table.isAway) ACTIONS[/** @type {Action} */ (action)]();
    if (open) PANELS[open]();
  });
  const level = byId("level", HTMLSelectElement);
  level.onchange = () => go(table.view.level_routes[level.value]);
  byId("choice").onchange = async ({ target }) => {
    const { value } = /** @type {HTMLInputElement} */ (target);
    await startAnew({ kind: "choose", at: turn(), value });
    drawScreen(table.view);
  };
}

/** @param {Command} command */
async function play(command) {
  const { route } = table.view;
  const reply = await send(command);
  if (table.view.route === route) show(reply);
}

/** @param {Command} command */
async function startAnew(command) {
  const warning = table.view.abandon_warning;
  if (!warning || (await confirmed("Abandon this game?", warning, "Abandon"))) await play(command);
}

/**
 * @param {Press["kind"]} kind
 * @param {Parameters<typeof confirmed>} question
 */
async function pressIf(kind, ...question) {
  const at = turn();
  if (await confirmed(...question)) await play({ kind, at });
}

/** @param {"hint" | "suggest"} kind */
async function consult(kind) {
  if (isConsulting) return;
  isConsulting = true;
  const reply = await ask({ kind, at: turn() }, table.thisTurn.signal);
  isConsulting = false;
  if (reply) show(reply);
}

/**
 * @param {"share" | "send"} kind
 * @param {"shareAtOnce" | "openShare"} use
 */
async function withShare(kind, use) {
  const reply = await send({ kind, record: table.view.record });
  if (reply.share) (await loadPanels())[use](reply.share);
  else show(reply);
}
