// Help, whose text is fetched when it is first opened.

import { caughtUp } from "../../engine/commands.js";
import { openDialog } from "../../platform/dialog.js";
import { answerParts, sizeFor } from "../../platform/pieces.js";
import { all, byId } from "../../platform/dom.js";
import { word, written } from "../../platform/prerendered.js";

const PEGS_IN_THE_EXAMPLES = 4;

export function openHelp() {
  const body = byId("help-text");
  sizeFor(byId("help"), PEGS_IN_THE_EXAMPLES);
  openDialog("help");
  if (!body.childElementCount) fill(body).catch(() => (body.textContent = word("not_fetched")));
}

/** @param {HTMLElement} body */
async function fill(body) {
  const { url = "", integrity } = body.dataset;
  const markup = await (await fetch(url, { integrity })).json();
  body.replaceChildren(...new DOMParser().parseFromString(markup, "text/html").body.childNodes);
  for (const example of all("[data-answer]", body)) {
    const counts = (example.dataset.answer ?? "").split(" ").map(Number);
    example.replaceChildren(...answerParts(PEGS_IN_THE_EXAMPLES, counts));
  }
  // The engine says how this browser's region writes numbers.
  await caughtUp();
  for (const cell of all("[data-number]", body))
    cell.textContent = written(Number(cell.textContent));
}
