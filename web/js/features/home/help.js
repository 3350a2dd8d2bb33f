import { openDialog } from "../../platform/dialog.js";
import { answerParts, sizeFor } from "../../platform/pieces.js";
import { all, byId } from "../../platform/dom.js";

const PEGS_IN_THE_EXAMPLES = 4;

export function openHelp() {
  for (const example of all("[data-answer]")) {
    const counts = (example.dataset.answer ?? "").split(" ").map(Number);
    example.replaceChildren(...answerParts(PEGS_IN_THE_EXAMPLES, counts));
  }
  sizeFor(byId("help"), PEGS_IN_THE_EXAMPLES);
  openDialog("help");
}
