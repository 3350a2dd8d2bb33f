// A lesson on the rules: the secret over a guess, with a line from each peg that scores.

import { byId, make, redraw } from "../../platform/dom.js";
import { codePicture, marks } from "../../platform/pieces.js";

/** @param {import("../../messages").Stage | null | undefined} stage */
export function drawStage(stage) {
  byId("stage").hidden = !stage;
  byId("board").classList.toggle("staged", !!stage);
  if (!stage) return;
  const { secret, guess, pairings, counts } = stage;
  redraw(byId("stage-secret"), secret, () => [codePicture(secret)]);
  redraw(byId("stage-guess"), guess, () => [codePicture(guess)]);
  redraw(byId("stage-pairings"), stage, () => pairings.map(line));
  redraw(byId("stage-counts"), stage, () =>
    counts.map((words, kind) => make("span", {}, marks(1, 1 - kind, kind), ` ${words} `)),
  );
}

/**
 * @param {import("../../messages").Pairing} pairing
 * @param {number} order
 */
function line({ hole, partner }, order) {
  const drawn = make("i", { class: hole === partner ? "exact" : "partial" });
  for (const [name, value] of Object.entries({ hole, partner, order }))
    drawn.style.setProperty(`--${name}`, String(value));
  return drawn;
}
