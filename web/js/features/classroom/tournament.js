// The tournament, in two columns where a projector has room for them.

import { make } from "../../platform/dom.js";
import { isolated, say } from "./parts.js";

/** @import { ClassPage, Place } from "../../messages" */

const MOST_IN_ONE_COLUMN = 12;
const HEADINGS = /** @type {const} */ (["strategy", "total", "average", "worst"]);

/** @param {ClassPage} page */
export function tournament({ tournament: places, tournament_notes }) {
  const half = Math.ceil(places.length / 2);
  const columns =
    places.length > MOST_IN_ONE_COLUMN ? [places.slice(0, half), places.slice(half)] : [places];
  const tables = make("div", { class: "places" }, ...columns.map(table));
  tables.style.setProperty("--lines", String(columns[0].length));
  return [tables, make("p", { class: "quiet" }, tournament_notes.join(" "))];
}

/** @param {Place[]} places */
function table(places) {
  const head = make(
    "tr",
    {},
    make("th", { scope: "col" }, make("span", { class: "unseen" }, say("place"))),
    ...HEADINGS.map((key) => make("th", { scope: "col" }, say(key))),
  );
  const body = make("tbody", {}, ...places.map(row));
  return make("div", { class: "card" }, make("table", {}, make("thead", {}, head), body));
}

/** @param {Place} place */
const row = ({ place, name, is_pupil, figures }) =>
  make(
    "tr",
    { class: !is_pupil && "rival", "data-place": place },
    make("td", {}, place && make("span", { class: "medal" }, place)),
    make("th", { scope: "row" }, isolated(name)),
    ...figures.map((figure) => make("td", {}, figure)),
  );
