// Ways to play: the one menu for moving between modes.

import { all, byId, make } from "../../platform/dom.js";
import { runInOrder } from "../../engine/commands.js";
import { go } from "../../router.js";
import { state } from "../../state.js";
import { openDialog } from "../../platform/dialog.js";

export async function openMenu() {
  // Fetched first, so that no entry moves under a finger; but the menu never waits for Python.
  const { unfinished = [] } = state.isOpening ? {} : await runInOrder({ kind: "unfinished" });
  const others = unfinished.filter(({ route }) => route !== state.view.route);
  byId("unfinished-title").hidden = !others.length;
  byId("unfinished").replaceChildren(
    ...others.map(({ title, detail, route }) => {
      const button = make(
        "button",
        { class: "entry plain" },
        make("b", {}, title),
        make("span", {}, detail),
      );
      button.onclick = () => go(route);
      return button;
    }),
  );

  const current = state.view.mode;
  const level = all(`[data-mode=${current}][data-levels]`).length ? state.view.board.level : "";
  for (const link of all("#modes [data-mode]")) {
    const mode = link.dataset.mode ?? "";
    const target = level && link.hasAttribute("data-levels") ? `${mode}/${level}` : mode;
    link.setAttribute("href", `#/${target}`);
    link.setAttribute("aria-current", String(mode === current));
    // Choosing the mode already open changes no URL, yet may mean a new day's code.
    link.onclick = (event) => {
      event.preventDefault();
      go(target);
    };
  }

  openDialog("modes");
}
