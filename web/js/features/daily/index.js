// Today: its calendar and its countdown.

import { alsoDraw } from "../../board/draw/index.js";
import { onButton } from "../../board/input/buttons.js";
import { byId } from "../../platform/dom.js";
import { state } from "../../state.js";
import { openCalendar } from "./calendar.js";
import { drawCountdown, keepCountingDown } from "./countdown.js";

export function start() {
  onButton("calendar", openCalendar);
  alsoDraw(draw);
  keepCountingDown();
}

function draw() {
  const { daily, home } = state.screen;
  byId("calendar-picker").hidden = !daily;
  byId("tomorrow").hidden = !daily?.counts_down;
  if (daily || home) drawCountdown();
}
