// Ways to play: the one menu for moving between modes, and where a challenge code is entered.

import { all, byId } from "../dom.js";
import { send } from "../engine.js";
import { go } from "../router.js";
import { table } from "../table.js";
import { closeDialogs, openDialog, sayIn } from "../dialog.js";

export function openModes() {
  const { route, level } = table.view;
  for (const link of all("#modes [data-mode]")) {
    const mode = link.dataset.mode ?? "";
    link.setAttribute("href", `#/${mode}${level && mode !== "custom" ? `/${level}` : ""}`);
    link.setAttribute("aria-current", String(route.split("/")[0] === mode));
    link.onclick = closeDialogs;
  }

  const code = byId("join-code", HTMLInputElement);
  code.value = "";
  byId("join").onsubmit = async (event) => {
    event.preventDefault();
    const reply = await send({ kind: "join", text: code.value });
    if (reply.go) go(reply.go);
    else sayIn("modes", reply.message);
  };
  openDialog("modes");
}
