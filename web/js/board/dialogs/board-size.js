// The form for a custom board. The engine judges whether the choice is possible.

import { all, byId } from "../../platform/dom.js";
import { runInOrder } from "../../engine/commands.js";
import { go } from "../../router.js";
import { state, turn } from "../../state.js";
import { openDialog, sayIn } from "../../platform/dialog.js";

/** @import { BoardSize } from "../../messages" */

const SIZES = /** @type {const} */ (["pegs", "colours", "rows"]);
const SWITCHES = /** @type {const} */ (["repeats", "devious"]);

/** @param {string} name */
const field = (name) => byId(`custom-${name}`, HTMLInputElement);

/** @param {BoardSize} size The board as it is. */
export function openBoardSize(size) {
  for (const name of SIZES) field(name).value = String(size[name]);
  for (const name of SWITCHES) field(name).checked = size[name];
  // With no game to keep, there are no rows to run out of and no codemaker.
  for (const part of all("[data-for-games]")) part.hidden = !state.screen.board?.record;
  const signal = openDialog("custom");
  byId("custom-form").addEventListener("submit", (event) => start(event, size), { signal });
  byId("preset").addEventListener("click", fillInPreset, { signal });
  sayIn("custom", state.screen.questions.board?.consequence);
}

/**
 * @param {SubmitEvent} event
 * @param {BoardSize} size
 */
async function start(event, size) {
  event.preventDefault();
  const board = { ...size };
  for (const name of SIZES) board[name] = Number(field(name).value);
  for (const name of SWITCHES) board[name] = field(name).checked;
  const reply = await runInOrder({ kind: "board", at: turn(), board });
  if (reply.go) go(reply.go);
  else sayIn("custom", reply.message);
}

function fillInPreset() {
  for (const name of ["pegs", "colours"]) field(name).value = byId("preset").dataset[name] ?? "";
  for (const name of SWITCHES) field(name).checked = false;
}
