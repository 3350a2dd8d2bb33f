// The form for a custom board. The engine judges whether the choice is possible.

import { byId } from "../dom.js";
import { send } from "../engine.js";
import { go } from "../router.js";
import { table } from "../table.js";
import { openDialog, sayIn } from "../dialog.js";

const SIZES = /** @type {const} */ (["pegs", "colours", "rows"]);
const SWITCHES = /** @type {const} */ (["repeats", "devious"]);

/** @param {string} name */
const field = (name) => byId(`custom-${name}`, HTMLInputElement);

export function openCustomBoard() {
  const board = { ...table.view.board };
  for (const name of SIZES) field(name).value = String(board[name]);
  for (const name of SWITCHES) field(name).checked = board[name];
  byId("custom-form").onsubmit = async (event) => {
    event.preventDefault();
    for (const name of SIZES) board[name] = Number(field(name).value);
    for (const name of SWITCHES) board[name] = field(name).checked;
    const reply = await send({ kind: "set_up_board", board });
    if (reply.go) go(reply.go);
    else sayIn("custom", reply.message);
  };
  openDialog("custom");
  if (table.view.abandon_warning)
    sayIn("custom", "Starting a new board ends your game on this one.");
}
