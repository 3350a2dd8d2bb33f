// Draw the state, whenever it changes.

import { byId } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { isCompact, isSameGame, state, subscribe, update } from "../../state.js";
import { drawPad } from "./answer-pad.js";
import { drawBoard, drawDraft, focusGame, followSelection, showCurrentRow } from "./board.js";
import { drawHint } from "./hint.js";
import { drawNotes } from "./notes.js";
import { drawButtons, drawScreen } from "./screen.js";
import { drawStatus, retire } from "../../platform/status.js";
import { drawTheme } from "./theme.js";

const WIDE = matchMedia("(min-width: 760px) and (min-height: 521px) and (orientation: landscape)");

/** @type {import("../../messages").Settings["theme"]} */
let theme = "system";

/** @type {(() => void)[]} */
const drawers = [];

/** @param {() => void} drawFeature Called after the board is drawn, whenever the state changes. */
export const alsoDraw = (drawFeature) => drawers.push(drawFeature);

export function keepDrawing() {
  update({ isNarrow: !WIDE.matches });
  // Beside the board there is room to keep the earlier clues in sight.
  byId("clues", HTMLDetailsElement).open = WIDE.matches;
  WIDE.onchange = () => {
    const { pane: offered, pane_opens } = state.view.coach;
    const pane = pane_opens === "when wide" ? (WIDE.matches ? offered : "") : state.pane;
    update({ isNarrow: !WIDE.matches, pane });
  };
  new ResizeObserver(showCurrentRow).observe(byId("rows"));
  subscribe((before) => keepingFocus(() => draw(before)));
}

/** @param {import("../../state.js").State} before */
function draw(before) {
  const { view, status, walk } = state;
  const classes = byId("app").classList;
  classes.toggle("opening", state.isAway);
  classes.toggle("awaiting", state.isOpening);
  classes.toggle("compact", isCompact());
  classes.toggle("steady", !view.board.choice?.options[0].detail);
  classes.toggle("ended", !!view.board.outcome && !walk);
  if (theme !== view.settings.theme) drawTheme((theme = view.settings.theme));
  drawScreen(state);
  drawButtons(state, isCompact());
  drawBoard(view, isSameGame(before.view, view) ? before.view : undefined, isCompact());
  drawDraft(state);
  drawPad(isCompact() || walk ? null : state.pad, view);
  drawHint(state);
  drawNotes(state);
  for (const drawFeature of drawers) drawFeature();
  if (status !== before.status)
    drawStatus(
      status,
      !!view.board.outcome && JSON.stringify(status.message) === JSON.stringify(view.note),
    );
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
