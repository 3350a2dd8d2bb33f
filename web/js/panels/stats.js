// Stats, and the way back to recent games.

import { all, byId, make, redraw } from "../dom.js";
import { ask, send } from "../engine.js";
import { chart, figures } from "../pieces.js";
import { prerendered } from "../prerendered.js";
import { refresh } from "../router.js";
import { table } from "../table.js";
import { confirmed, openDialog, sayIn } from "../dialog.js";
import { openReview } from "./review.js";

/** @import { RecentGame, Stats } from "../protocol" */

const FULL_MARKS = 100;
const DEFAULT_LEVEL = prerendered.blank_views[prerendered.default_route].level;
const tabs = /** @type {HTMLInputElement[]} */ (all("#stats-levels input"));

export async function openStats() {
  for (const tab of tabs) tab.checked = tab.value === (table.view.level || DEFAULT_LEVEL);
  for (const id of ["stats-level", "stats-skill", "stats-recent"]) redraw(byId(id), null, () => []);
  byId("reset").onclick = reset;
  const signal = openDialog("stats");
  let reply = await ask({ kind: "stats" }, signal);
  while (reply?.stats) {
    draw(reply.stats);
    reply = reply.stats.unrated ? await ask({ kind: "rate" }, signal) : undefined;
  }
}

/** @param {Stats} stats */
function draw(stats) {
  const chosen = tabs.findIndex((tab) => tab.checked);
  const level = stats.levels[chosen];
  byId("stats-levels").onchange = () => draw(stats);
  redraw(byId("stats-level"), level, () => [
    figures(level.classic),
    chart(level.chart),
    make("h3", {}, "Daily code"),
    figures(level.daily),
    make("h3", {}, "Puzzles solved"),
    figures(level.puzzles),
  ]);
  redraw(byId("stats-skill"), stats.skill, () => [chart(stats.skill, { top: FULL_MARKS })]);
  redraw(byId("stats-recent"), stats.recent, () => recentGames(stats.recent));
}

/** @param {RecentGame[]} games */
function recentGames(games) {
  if (!games.length)
    return [make("p", { class: "quiet" }, "Games you finish will be here to review.")];
  const dates = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });
  return games.map(({ record, ended, title, detail }) => {
    const parts = [
      make("b", {}, title),
      make("time", {}, dates.format(ended)),
      make("span", {}, detail),
    ];
    const button = make("button", {}, ...parts);
    button.onclick = () => openReview(record);
    return button;
  });
}

async function reset() {
  const consequence = "Every result, streak and recent game on this device will be erased.";
  if (!(await confirmed("Reset your stats?", consequence, "Reset"))) return;
  const { stats, message } = await send({ kind: "reset" });
  if (stats) draw(stats);
  sayIn("stats", message);
  refresh();
}
