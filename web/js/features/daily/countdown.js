// How long it is until the next daily code. Only the page knows when the local day ends.

import { all, make } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";

const TICK_MS = 5000;

function timeLeft() {
  const left = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  return word("next_code", { hours: Math.floor(left / 60), minutes: left % 60 });
}

export const countdown = () => make("span", { class: "countdown" }, timeLeft());

export function keepCountingDown() {
  setInterval(() => {
    for (const each of all(".countdown")) {
      if (each.textContent !== timeLeft()) each.textContent = timeLeft();
    }
  }, TICK_MS);
}
