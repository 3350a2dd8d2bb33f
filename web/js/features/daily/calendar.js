// A month of days. Choosing one offers its code and its puzzle.

import { openDialog } from "../../platform/dialog.js";
import { figures } from "../../platform/pieces.js";
import { runInOrder } from "../../engine/commands.js";
import { all, byId, closest, make, upTo } from "../../platform/dom.js";
import { go } from "../../router.js";
import { show, state } from "../../state.js";

/** @import { Day, DaysGame } from "../../messages" */

export async function openCalendar() {
  if (!(await showMonth(""))) return;
  byId("calendar").addEventListener("click", turnMonth, { signal: openDialog("calendar") });
}

/** @param {Event} event */
function turnMonth(event) {
  const day = closest(event, "[data-month]")?.dataset.month;
  if (day) showMonth(day);
}

/** @param {string} day */
async function showMonth(day) {
  const reply = await runInOrder({ kind: "calendar", route: state.screen.route, day });
  if (!reply.calendar) return show(reply);
  const { title, weekdays, blanks, days, chosen, earlier, later, tiles } = reply.calendar;
  byId("calendar-figures").replaceChildren(figures(tiles));
  byId("month").textContent = title;
  byId("days").replaceChildren(
    ...weekdays.map((name) => make("small", { "aria-hidden": true }, name)),
    ...upTo(blanks).map(() => make("span")),
    ...days.map(dayButton),
  );
  for (const [id, other] of Object.entries({ "month-before": earlier, "month-after": later })) {
    byId(id).setAttribute("aria-disabled", String(!other));
    byId(id).dataset.month = other;
  }
  choose(days[chosen - 1]);
  return true;
}

/** @param {Day} day */
function dayButton(day) {
  const attributes = {
    class: day.is_kept && "kept",
    "aria-label": day.label,
    "aria-current": day.is_today && "date",
    disabled: !day.games.length,
  };
  const marks = make("span", {}, ...day.games.map(mark));
  const button = make("button", attributes, make("b", {}, String(day.number)), marks);
  button.addEventListener("click", () => choose(day));
  return button;
}

/** @param {DaysGame} game */
const mark = (game) => make("i", { class: "day-mark", "data-state": game.state });

/** @param {Day} day */
function choose({ number, title, games }) {
  all("#days button").forEach((each, i) =>
    each.setAttribute("aria-pressed", String(i + 1 === number)),
  );
  byId("day-chosen").textContent = title;
  byId("days-games").replaceChildren(...games.map(gameButton));
}

/** @param {DaysGame} game */
function gameButton(game) {
  const words = [make("b", {}, game.label), " ", make("span", {}, game.detail)];
  const button = make("button", { class: "entry tinted" }, mark(game), ...words);
  button.addEventListener("click", () => go(game.route));
  return button;
}
