// Stats, and the way back to recent games.

import { all, byId, make, redraw } from "../../platform/dom.js";
import { runInBackground, runInOrder } from "../../engine/commands.js";
import { chart, curve, figures, icon } from "../../platform/pieces.js";
import { locale, prerendered, word } from "../../platform/prerendered.js";
import { refresh } from "../../router.js";
import { state } from "../../state.js";
import { confirmed, openDialog, sayIn } from "../../platform/dialog.js";
import { onButton } from "../../board/input/buttons.js";

/** @import { RecentGame, Stats } from "../../messages" */

const DEFAULT_LEVEL = prerendered.blank_views[prerendered.default_route].board?.level;
const tabs = /** @type {HTMLInputElement[]} */ (all("#stats-levels input"));

/** @type {Stats | undefined} */
let shown;

export function start() {
  onButton("stats", openStats);
  byId("reset").addEventListener("click", reset);
  byId("stats-levels").addEventListener("change", () => shown && draw(shown));
}

async function openStats() {
  for (const tab of tabs) tab.checked = tab.value === (state.view.board.level || DEFAULT_LEVEL);
  for (const id of ["stats-level", "stats-overall", "stats-trend", "stats-recent"])
    redraw(byId(id), null, () => []);
  shown = undefined;
  const signal = openDialog("stats");
  let reply = await runInBackground({ kind: "stats" }, signal);
  while (reply?.stats) {
    const isFirst = !shown;
    draw(reply.stats);
    if (isFirst) showThisMode();
    reply = reply.stats.unrated ? await runInBackground({ kind: "rate" }, signal) : undefined;
  }
}

/** A mode whose figures are all below the levels', as the rating is, would be out of sight. */
function showThisMode() {
  const [mode] = state.screen.address.split("/");
  const heading = all("#stats h3").find((each) => each.dataset.mode === mode);
  if (heading?.closest("#stats-overall")) heading.scrollIntoView({ block: "start" });
}

/** @param {Stats} stats */
function draw(stats) {
  const chosen = tabs.findIndex((tab) => tab.checked);
  const level = stats.levels[chosen];
  shown = stats;
  redraw(byId("stats-level"), level, () => level.sections.flatMap(section));
  redraw(byId("stats-overall"), stats.overall, () => stats.overall.flatMap(section));
  redraw(byId("stats-trend"), stats.trend, () => [chart(stats.trend)]);
  redraw(byId("milestones"), stats.milestones, () => stats.milestones.map(milestone));
  redraw(byId("stats-recent"), stats.recent, () => recentGames(stats.recent));
}

/** @param {import("../../messages").StatsSection} shown */
const section = ({ mode, title, tiles, lines = [], link, ...drawn }) => [
  make("h3", { "data-mode": mode }, title),
  figures(tiles),
  drawn.chart && chart(drawn.chart),
  drawn.curve && curve(drawn.curve),
  ...lines.map((line) => make("p", {}, line)),
  link && make("a", { class: "button tinted", href: `#/${link.route}` }, link.label),
];

/** @param {import("../../messages").MilestoneView} milestone */
const milestone = ({ title, is_earned }) =>
  make(
    "li",
    { class: is_earned && "done" },
    make("i", { class: "medal" }, icon(is_earned ? "tick" : "star")),
    title,
    make("span", { class: "unseen" }, ` ${is_earned ? word("earned") : word("not_yet")}`),
  );

/** @param {RecentGame[]} games */
function recentGames(games) {
  if (!games.length) return [make("p", { class: "quiet" }, word("no_recent_games"))];
  const dates = new Intl.DateTimeFormat(locale(), { day: "numeric", month: "short" });
  return games.map(({ record, ended, title, detail }) => {
    const parts = [
      make("b", {}, title),
      make("time", {}, dates.format(ended)),
      make("span", {}, detail),
    ];
    return make("button", { class: "entry plain", "data-review": record }, ...parts);
  });
}

async function reset() {
  const consequence = word("reset_consequence");
  if (!(await confirmed({ question: word("reset_question"), consequence, verb: word("reset") })))
    return;
  const { stats, message } = await runInOrder({ kind: "reset" });
  if (stats) draw(stats);
  sayIn("stats", message);
  refresh();
}
