// How long it is until tomorrow. Only the page knows when the local day ends.

import { all } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";

const TICK_MS = 5000;
const places = all(".countdown");

export function drawCountdown() {
  const left = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  const text = word("next_day", { hours: Math.floor(left / 60), minutes: left % 60 });
  for (const each of places) if (each.textContent !== text) each.textContent = text;
}

export const keepCountingDown = () => setInterval(drawCountdown, TICK_MS);
