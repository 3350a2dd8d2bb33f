// A strategy's total, beside those of Random and the computer's own.

import { make } from "../../platform/dom.js";
import { chart } from "../../platform/pieces.js";
import { say } from "./parts.js";

/** @import { Standing } from "../../messages" */

/** @param {Standing[]} standings */
export function compared(standings) {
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
    make(
      "details",
      {},
      make("summary", {}, say("distribution")),
      make("div", { class: "charts" }, ...standings.map((each) => chart(each.chart))),
    ),
  ];
}
