// The daily code: its calendar, its countdown, and sharing a result.

import { shareAtOnce } from "../../board/dialogs/share.js";
import { alsoDraw } from "../../board/draw/index.js";
import { onButton } from "../../board/input/buttons.js";
import { runInOrder } from "../../engine/commands.js";
import { all, byId } from "../../platform/dom.js";
import { show, state } from "../../state.js";
import { openCalendar } from "./calendar.js";
import { countdown, keepCountingDown } from "./countdown.js";

export function start() {
  onButton("calendar", openCalendar);
  onButton("share", share);
  alsoDraw(drawCountdown);
  keepCountingDown();
}

async function share() {
  const reply = await runInOrder({ kind: "share", record: state.view.board.record });
  if (reply.share) shareAtOnce(reply.share);
  else show(reply);
}

/** Among the facts of the ending. */
function drawCountdown() {
  const [shown] = all("#ending .countdown");
  if (!state.view.daily?.counts_down) shown?.remove();
  else if (!shown) byId("ending").append(countdown());
}
