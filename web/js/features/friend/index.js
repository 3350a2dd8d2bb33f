// With a friend: starting a match, and joining a game from the menu.

import { onButton } from "../../board/input/buttons.js";
import { runInOrder } from "../../engine/commands.js";
import { sayIn } from "../../platform/dialog.js";
import { byId } from "../../platform/dom.js";
import { go } from "../../router.js";
import { openMatch } from "./match.js";

export function start() {
  onButton("match", openMatch);
  const code = byId("join-code", HTMLInputElement);
  byId("modes").addEventListener("close", () => (code.value = ""));
  byId("join").onsubmit = async (event) => {
    event.preventDefault();
    const reply = await runInOrder({ kind: "join", text: code.value });
    if (reply.go) go(reply.go);
    else sayIn("modes", reply.message);
  };
}
