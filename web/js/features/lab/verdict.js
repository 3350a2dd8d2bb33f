// What a run came to: the failing case in pegs, or the strategy's place in the table.

import { answerParts, chart, peg } from "../../platform/pieces.js";
import { runInBackground, runInOrder } from "../../engine/commands.js";
import { make } from "../../platform/dom.js";
import { refresh } from "../../router.js";
import { state, turn } from "../../state.js";
import { button, say } from "./parts.js";
import { openWatch } from "./watch.js";

/** @import { ExerciseView, CaseLine, Standing, Verdict } from "../../messages" */

/**
 * @param {HTMLElement} place
 * @param {Verdict} verdict
 * @param {ExerciseView} exercise
 * @param {AbortSignal} signal
 */
export async function showVerdict(
  place,
  { outcome, case: exhibits, lengths, games },
  { next },
  signal,
) {
  const passed = outcome === "passed";
  const table = make("div", { class: "standings" });
  const onwards = [
    games.length > 0 && button("watch", () => openWatch(games)),
    passed && next && make("a", { class: "button tinted", href: `#/${next.route}` }, next.label),
  ];
  place.replaceChildren(make("div", { class: "chips" }, ...onwards), table);
  if (exhibits.length)
    place.prepend(make("dl", { class: "slab wood keyed case" }, ...exhibits.flatMap(exhibit)));
  if (!passed && !lengths.length) return;

  const run = { at: turn(), passed, lengths };
  const { standings } = await runInOrder({ kind: "record_run", ...run });
  refresh();
  if (!standings || signal.aborted) return;
  table.replaceChildren(...compared(standings));
  place.parentElement?.scrollIntoView({ block: "nearest" });
  if (standings.every(({ figures }) => figures.length)) return;
  const played = await runInBackground({ kind: "standings", ...run }, signal);
  if (played?.standings) table.replaceChildren(...compared(played.standings));
}

/** @param {CaseLine} data */
function exhibit({ label, code, answer, text, spoken }) {
  const [exact, partial] = answer;
  const holes = Math.max(state.view.board.size.pegs, exact + partial);
  const picture = make(
    "span",
    { role: "img", "aria-label": spoken },
    code && make("span", { class: "code" }, ...[...code].map(peg)),
    answer.length > 0 && make("span", { class: "answer" }, ...answerParts(holes, answer)),
  );
  const asWritten = answer.length && !code ? `(${exact}, ${partial})` : text;
  return [
    make("dt", {}, label),
    make("dd", {}, spoken && picture, asWritten && make("code", {}, asWritten)),
  ];
}

/** @param {Standing[]} standings */
function compared(standings) {
  const headings = /** @type {const} */ (["strategy", "total", "average", "worst"]);
  const rows = standings.map(({ name, figures }) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, name),
      ...figures.map((figure) => make("td", {}, figure)),
      !figures.length && make("td", { colspan: 3 }, say("working")),
    ),
  );
  const head = make("tr", {}, ...headings.map((key) => make("th", { scope: "col" }, say(key))));
  return [
    make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows)),
    make("p", { class: "quiet" }, say("rivals")),
    make("h3", {}, say("distribution")),
    make("div", { class: "charts" }, ...standings.map((each) => chart(each.chart))),
  ];
}
