// Analyse: removing a row, and Explore.

import { onButton, play } from "../../board/input/buttons.js";
import { state, turn } from "../../state.js";
import { startExplore } from "./explore.js";

export function start() {
  onButton(
    "remove_row",
    () => state.pad && play({ kind: "remove_row", at: turn(), row: state.pad.row }),
  );
  startExplore();
}
