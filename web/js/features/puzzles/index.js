// Rated puzzles: the next one is made while the player is busy with this one.

import { isFirstThisTurn } from "../../board/input/follow-ups.js";
import { runInBackground } from "../../engine/commands.js";
import { state, subscribe, turn } from "../../state.js";

export function start() {
  subscribe(() => {
    const { view, isOpening, isAway, thisTurn } = state;
    if (isOpening || isAway || !view.actions.includes("prepare")) return;
    if (isFirstThisTurn("prepare"))
      runInBackground({ kind: "prepare", at: turn() }, thisTurn.signal);
  });
}
