// Draw the state, whenever it changes.

import { byId, redraw } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { hasABoard, isSameGame, state, subscribe, update } from "../../state.js";
import { drawPad } from "./answer-pad.js";
import { drawApart } from "./apart.js";
import { drawBoard, focusGame, showCurrentRow } from "./board.js";
import { drawButtons } from "./buttons.js";
import { drawCoach } from "./coach.js";
import { drawDraft, followSelection } from "./draft.js";
import { drawHeader } from "./header.js";
import { drawHint } from "./hint.js";
import { drawNotes } from "./notes.js";
import { drawScreen } from "./screen.js";
import { playSounds } from "./sound.js";
import { drawStatus, retire } from "../../platform/status.js";
import { drawTheme } from "./theme.js";

const WIDE = matchMedia("(min-width: 760px) and (min-height: 521px)");
const SIDEWAYS = matchMedia("(min-width: 560px) and (max-height: 520px)");
const TALL = matchMedia("(min-height: 741px)");

/** @type {import("../../messages").Settings["theme"]} */
let theme = "system";

/** @type {(() => void)[]} */
const drawers = [];

/** @param {() => void} drawFeature Called after the board is drawn, whenever the state changes. */
export const alsoDraw = (drawFeature) => drawers.push(drawFeature);

export function keepDrawing() {
  const measure = () => {
    const upright = TALL.matches ? "tall" : "small";
    update({ room: WIDE.matches ? "wide" : SIDEWAYS.matches ? "sideways" : upright });
    // Beside the board there is room to keep the earlier hints in sight.
    byId("clues", HTMLDetailsElement).open = WIDE.matches;
  };
  measure();
  for (const query of [WIDE, SIDEWAYS, TALL]) query.addEventListener("change", measure);
  new ResizeObserver(showCurrentRow).observe(byId("rows"));
  subscribe((before) => {
    byId("draft").classList.toggle("waiting", state.isWaiting);
    // Check changes nothing else until the answer comes, and drawing would only delay that.
    if (!state.isWaiting || before.isWaiting) keepingFocus(() => draw(before));
  });
}

/** @param {import("../../state.js").State} before */
function draw(before) {
  const { screen, status } = state;
  drawScreen(screen);
  byId("app").classList.toggle("opening", state.isAway);
  byId("app").classList.toggle("awaiting", state.isOpening);
  document.body.classList.toggle("symbols", screen.settings.symbols);
  if (theme !== screen.settings.theme) drawTheme((theme = screen.settings.theme));
  if (hasABoard(screen)) drawGame(before);
  else redraw(byId("tiles"), null, () => []);
  for (const drawFeature of drawers) drawFeature();
  if (status !== before.status) {
    const isNote = JSON.stringify(status.message) === JSON.stringify(screen.note);
    drawStatus(status, isNote && !!screen.coach?.ending);
  }
}

/** @param {import("../../state.js").State} before */
function drawGame(before) {
  const { view, walk } = state;
  drawHeader(view);
  drawButtons(state);
  drawBoard(view, isSameGame(before.view, view) ? before.view : undefined, !walk && !state.pad);
  drawDraft(state);
  drawPad(walk ? null : state.pad, view);
  drawCoach(state);
  drawHint(state);
  drawNotes(state, before);
  drawApart(state);
  playSounds(state, before);
  if (view.turn > before.view.turn) retire(word("ready_offline"));
  // These measure the page, so they must not hold up the answer.
  if (state.thisTurn !== before.thisTurn) {
    requestAnimationFrame(() => {
      followSelection();
      showCurrentRow();
    });
  }
}

/**
 * When the focused control goes away, focus stays in the game and not on a button that a second
 * Enter would press.
 * @param {() => void} draw
 */
function keepingFocus(draw) {
  const focused = document.activeElement;
  draw();
  if (!focused?.isConnected || focused.closest("[hidden], :disabled")) focusGame();
}
