// With a friend: starting a match, sending a game, and joining one from the menu.

import { onButton, play } from "../../board/input/buttons.js";
import { runInOrder } from "../../engine/commands.js";
import { sayIn } from "../../platform/dialog.js";
import { byId } from "../../platform/dom.js";
import { go } from "../../router.js";
import { state } from "../../state.js";
import { openMatch } from "./match.js";

export function start() {
  onButton("match", openMatch);
  onButton("send", () => play({ kind: "send", record: state.view.board.record }));
  const code = byId("join-code", HTMLInputElement);
  byId("modes").addEventListener("close", () => (code.value = ""));
  byId("join").onsubmit = async (event) => {
    event.preventDefault();
    const reply = await runInOrder({ kind: "join", text: code.value });
    if (reply.go) go(reply.go);
    else sayIn("modes", reply.message);
  };
}
