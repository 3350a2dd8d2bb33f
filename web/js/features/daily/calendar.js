// A month of daily codes, the streaks, and the way to the other levels.

import { countdown } from "./countdown.js";
import { openDialog } from "../../platform/dialog.js";
import { figures } from "../../platform/pieces.js";
import { runInOrder } from "../../engine/commands.js";
import { byId, closest, make, upTo } from "../../platform/dom.js";
import { go } from "../../router.js";
import { show, turn } from "../../state.js";

export async function openCalendar() {
  if (!(await showMonth(""))) return;
  byId("calendar").addEventListener("click", turnMonth, { signal: openDialog("calendar") });
}

/** @param {Event} event */
function turnMonth(event) {
  const month = closest(event, "[data-month]")?.dataset.month;
  if (month) showMonth(month);
}

/** @param {string} month */
async function showMonth(month) {
  const reply = await runInOrder({ kind: "calendar", at: turn(), month });
  if (!reply.calendar) return show(reply);
  const { title, weekdays, blanks, days, key, earlier, later, tiles, levels } = reply.calendar;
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
  byId("days-key").textContent = key;
  byId("days-key").hidden = !key;
  byId("next-code").replaceChildren(countdown());
  byId("other-levels").replaceChildren(
    ...levels.map(({ label, route }) => leadingTo(route, {}, label)),
  );
  return true;
}

/** @param {import("../../messages").Day} day */
function dayButton({ number, route, state, mark, label, is_today }) {
  const attributes = {
    "aria-label": label,
    "aria-current": is_today && "date",
    "data-state": state,
    disabled: !route,
  };
  return leadingTo(route, attributes, make("b", {}, String(number)), make("small", {}, mark));
}

/**
 * @param {string} route
 * @param {Record<string, string | boolean>} attributes
 * @param {(Node | string)[]} content
 */
function leadingTo(route, attributes, ...content) {
  const button = make("button", attributes, ...content);
  button.addEventListener("click", () => go(route));
  return button;
}
