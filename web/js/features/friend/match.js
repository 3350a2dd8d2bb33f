// Who is playing a match on this device, and for how many rounds.

import { closeDialogs, openDialog, sayIn } from "../../platform/dialog.js";
import { focusGame } from "../../board/draw/board.js";
import { runInOrder } from "../../engine/commands.js";
import { all, byId } from "../../platform/dom.js";
import { show, turn } from "../../state.js";

const choices = /** @type {HTMLInputElement[]} */ (all("#rounds input"));
choices[0].checked = true;

export function openMatch() {
  byId("match-form").addEventListener("submit", startMatch, { signal: openDialog("match") });
}

/** @param {SubmitEvent} event */
async function startMatch(event) {
  event.preventDefault();
  const names = [1, 2].map((player) => byId(`player-${player}`, HTMLInputElement).value);
  const rounds = Number(choices.find((choice) => choice.checked)?.value);
  const reply = await runInOrder({ kind: "match", at: turn(), names, rounds });
  if (!reply.view) return sayIn("match", reply.message);
  closeDialogs();
  show(reply);
  focusGame();
}
