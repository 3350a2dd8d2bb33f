// Draw the state, whenever it changes.

import { byId } from "../platform/dom.js";
import { word } from "../platform/prerendered.js";
import { isCompact, isSameGame, state, subscribe, update } from "../state.js";
import { drawPad } from "./answer-pad.js";
import { drawBoard, drawDraft, focusGame, followSelection, showCurrentRow } from "./board.js";
import { drawExplore } from "./explore.js";
import { drawHint } from "./hint.js";
import { drawNotes } from "./notes.js";
import { drawButtons, drawScreen } from "./screen.js";
import { drawStatus, retire } from "./status.js";
import { drawThinking } from "./thinking.js";
import { drawTheme } from "./theme.js";

const WIDE = matchMedia("(min-width: 760px) and (min-height: 521px) and (orientation: landscape)");

/** @type {import("../protocol").Theme} */
let theme = "system";

export function keepDrawing() {
  update({ isNarrow: !WIDE.matches });
  // Beside the board there is room to keep the earlier clues in sight.
  byId("clues", HTMLDetailsElement).open = WIDE.matches;
  WIDE.onchange = () => {
    const isShownUnasked = state.view.actions.includes("thinking");
    const pane = isShownUnasked ? (WIDE.matches ? "thinking" : "") : state.pane;
    update({ isNarrow: !WIDE.matches, pane });
  };
  new ResizeObserver(showCurrentRow).observe(byId("rows"));
  byId("explore-tabs").onchange = () => drawExplore(state);
  byId("thoughts").onchange = () => drawThinking(state);
  subscribe((before) => keepingFocus(() => draw(before)));
}

/** @param {import("../state.js").State} before */
function draw(before) {
  const { view, status, walk } = state;
  const classes = byId("app").classList;
  classes.toggle("opening", state.isAway);
  classes.toggle("awaiting", state.isOpening);
  classes.toggle("compact", isCompact());
  classes.toggle("steady", !view.choice?.options[0].detail);
  classes.toggle("ended", !!view.outcome && !walk);
  classes.toggle("fielded", view.actions.includes("thinking"));
  if (theme !== view.settings.theme) drawTheme((theme = view.settings.theme));
  drawScreen(state);
  drawButtons(state, isCompact());
  drawBoard(view, isSameGame(before.view, view) ? before.view : undefined, isCompact());
  drawDraft(state);
  drawPad(isCompact() || walk ? null : state.pad, view);
  drawHint(state);
  drawNotes(state);
  drawExplore(state);
  drawThinking(state);
  if (status !== before.status)
    drawStatus(
      status,
      !!view.outcome && JSON.stringify(status.message) === JSON.stringify(view.note),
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
