// Explore, on the analysis board: the best guesses, the codes left by hole, or the codes themselves.

import { alsoDraw } from "../../board/draw/index.js";
import { isFirstThisTurn } from "../../board/input/follow-ups.js";
import { runInBackground } from "../../engine/commands.js";
import { openPane, state, subscribe, turn, update } from "../../state.js";
import { all, byId, closest, make, redraw } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { holeHeadings } from "../../board/draw/notes.js";
import { codePicture, peg, ranked } from "../../platform/pieces.js";

/** @import { Exploration } from "../../messages" */

const tabs = /** @type {HTMLInputElement[]} */ (all("#explore-tabs input"));
tabs[0].checked = true;

/** @type {Exploration | undefined} */
let exploration;

export function startExplore() {
  alsoDraw(draw);
  byId("explore-tabs").addEventListener("change", draw);
  byId("explored").addEventListener("click", (event) => {
    const first = closest(event, "button")?.dataset.first;
    if (first && !state.isAway) explore(Number(first));
  });
  subscribe(() => {
    const isReady = !state.isOpening && !state.isAway;
    if (isReady && openPane() === "explore" && isFirstThisTurn("explore")) explore(0);
  });
}

/** @param {number} first Which of the codes left to list from. */
async function explore(first) {
  const { signal } = state.thisTurn;
  const reply = await runInBackground({ kind: "explore", at: turn(), first }, signal);
  if (!reply) return;
  exploration = reply.exploration;
  signal.addEventListener("abort", () => (exploration = undefined));
  update({});
}

function draw() {
  byId("explore").hidden = openPane() !== "explore" || !!state.walk;
  if (byId("explore").hidden) return;
  const tab = tabs.findIndex((each) => each.checked);
  redraw(byId("explored"), [tab, exploration], () =>
    exploration
      ? [bestGuesses, byHole, codesLeft][tab](exploration)
      : [make("p", { class: "quiet" }, word("thinking"))],
  );
}

/** @param {Exploration} exploration */
const bestGuesses = ({ best }) =>
  best.map((guess) =>
    make("button", { class: "entry", "data-copy": guess.code.guess }, ...ranked(guess)),
  );

/** @param {Exploration} exploration */
function byHole({ counts, total }) {
  const lines = Object.entries(counts).map(([colour, holes]) => {
    const cells = holes.map(({ value, shown, spoken }) => {
      const cell = make(
        "span",
        { class: "heat", role: "img", "aria-label": spoken },
        value ? shown : "✕",
      );
      cell.style.setProperty("--share", String(value / total));
      return cell;
    });
    return make("div", { class: "line" }, make("span", { class: "name" }, peg(colour)), ...cells);
  });
  const pegs = Object.values(counts)[0].length;
  return [make("p", { class: "quiet" }, word("by_hole")), holeHeadings(pegs, ""), ...lines];
}

/** @param {Exploration} exploration */
function codesLeft({ codes, earlier, later, caption }) {
  /**
   * @param {number | null} first
   * @param {string} label
   */
  const turnTo = (first, label) =>
    make("button", { "data-first": first ?? "", disabled: first === null }, label);
  const pages = [
    turnTo(earlier, word("earlier_codes")),
    make("span", {}, caption),
    turnTo(later, word("later_codes")),
  ];
  const buttons = codes.map((code) =>
    make("button", { "data-copy": code.guess }, codePicture(code)),
  );
  return [
    (earlier ?? later) !== null && make("div", { class: "pages" }, ...pages),
    make("div", { class: "codes" }, ...buttons),
  ];
}
