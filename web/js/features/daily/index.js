// The daily code: its calendar and its countdown.

import { alsoDraw } from "../../board/draw/index.js";
import { onButton } from "../../board/input/buttons.js";
import { all, byId } from "../../platform/dom.js";
import { state } from "../../state.js";
import { openCalendar } from "./calendar.js";
import { countdown, keepCountingDown } from "./countdown.js";

export function start() {
  onButton("calendar", openCalendar);
  alsoDraw(drawCountdown);
  keepCountingDown();
}

/** Among the facts of the ending. */
function drawCountdown() {
  const [shown] = all("#ending .countdown");
  if (!state.view.daily?.counts_down) shown?.remove();
  else if (!shown) byId("ending").append(countdown());
}
