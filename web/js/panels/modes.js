// Ways to play: the one menu for moving between modes, and where a challenge code is entered.

import { all, byId } from "../dom.js";
import { send } from "../engine.js";
import { go } from "../router.js";
import { table } from "../table.js";
import { openDialog, sayIn } from "../dialog.js";

export function openModes() {
  const { route, level } = table.view;
  for (const link of all("#modes [data-mode]")) {
    const mode = link.dataset.mode ?? "";
    const target = level && mode !== "custom" ? `${mode}/${level}` : mode;
    link.setAttribute("href", `#/${target}`);
    link.setAttribute("aria-current", String(route.split("/")[0] === mode));
    // Choosing the mode already open changes no URL, yet may mean a new day's code.
    link.onclick = (event) => {
      event.preventDefault();
      go(target);
    };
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
