// With a friend: starting a match, and joining a game by its code.

import { alsoDraw } from "../../board/draw/index.js";
import { onButton } from "../../board/input/buttons.js";
import { runInOrder } from "../../engine/commands.js";
import { openDialog, sayIn } from "../../platform/dialog.js";
import { all, byId } from "../../platform/dom.js";
import { go } from "../../router.js";
import { state } from "../../state.js";
import { openMatch } from "./match.js";

export function start() {
  onButton("match", openMatch);
  const code = byId("join-code", HTMLInputElement);
  onButton("join", () => {
    code.value = "";
    openDialog("join");
  });
  alsoDraw(() => {
    const hasANextStep = state.view.actions.includes("go_on");
    all("[data-action=replay]")[0].classList.toggle("primary", !hasANextStep);
  });
  byId("join-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const reply = await runInOrder({ kind: "join", text: code.value });
    if (reply.go) go(reply.go);
    else sayIn("join", reply.message);
  });
}
