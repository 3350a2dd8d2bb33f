// The daily code: its calendar and its countdown.

import { alsoDraw } from "../../board/draw/index.js";
import { onButton } from "../../board/input/buttons.js";
import { byId } from "../../platform/dom.js";
import { state } from "../../state.js";
import { openCalendar } from "./calendar.js";
import { countdown, keepCountingDown } from "./countdown.js";

export function start() {
  onButton("calendar", openCalendar);
  alsoDraw(drawCountdown);
  alsoDraw(() => (byId("calendar-picker").hidden = !state.view.actions.includes("calendar")));
  keepCountingDown();
}

/** As the ending's one more line, if nothing else has it. */
function drawCountdown() {
  const { daily, coach } = state.view;
  if (daily?.counts_down && !coach.ending?.more) byId("ending-more").replaceChildren(countdown());
}
