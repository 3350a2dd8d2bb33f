// Computer guesses: its reasons, and putting right the answers that slipped.

import { alsoDraw } from "../../board/draw/index.js";
import { isFirstThisTurn } from "../../board/input/follow-ups.js";
import { runInBackground } from "../../engine/commands.js";
import { all, byId, make, redraw, upTo } from "../../platform/dom.js";
import { peg, pegOrCover } from "../../platform/pieces.js";
import { locale, prerendered } from "../../platform/prerendered.js";
import { openPane, state, subscribe, turn, update } from "../../state.js";
import { drawThinking } from "./thinking.js";

/** @type {{game: string, thinking?: import("../../messages").Thinking} | undefined} */
let latest;

export function start() {
  alsoDraw(draw);
  byId("thoughts").addEventListener("change", draw);
  subscribe(() => {
    const isReady = !state.isOpening && !state.isAway;
    if (isReady && hasGuessed() && isFirstThisTurn("thinking")) fetchThinking();
  });
}

const hasGuessed = () => state.view.feature === "computer" && state.view.board.rows.length > 0;

/** @param {import("../../messages").View} view Before a game: its holes, and the colours for them. */
function drawCodemaking({ feature, board: { is_shown, size } }) {
  const colours = Object.keys(prerendered.colour_names).slice(0, size.colours);
  const named = colours.map((colour) => prerendered.colour_names[colour]);
  byId("codemaking").hidden = feature !== "computer" || is_shown;
  if (byId("codemaking").hidden) return;
  byId("codemaking").setAttribute("aria-label", new Intl.ListFormat(locale()).format(named));
  redraw(byId("codemaking"), size, () => [
    make("span", { class: "code" }, ...upTo(size.pegs).map(() => pegOrCover("0"))),
    make("span", { class: "code" }, ...colours.map(peg)),
  ]);
}

async function fetchThinking() {
  const { view, thisTurn } = state;
  const reply = await runInBackground({ kind: "thinking", at: turn() }, thisTurn.signal);
  if (!reply) return;
  latest = { game: view.game, thinking: reply.thinking };
  update({});
}

function draw() {
  const { view, draft } = state;
  byId("app").classList.toggle("fielded", hasGuessed());
  byId("app").classList.toggle("reasoning", openPane() === "thinking");
  drawCodemaking(view);
  // The last turn's reasons stay until this turn's come, so that the pane does not flicker.
  drawThinking(
    latest?.game === view.game ? latest.thinking : undefined,
    openPane() === "thinking",
    view.game,
  );
  // It would fix the answers by the code entered before, and not by the one being entered.
  const [fix] = all("[data-action=fix]");
  if (draft.pegs.some(Boolean) || state.pad) fix.hidden = true;
  if (!fix.hidden) byId("submit").hidden = true;
}
