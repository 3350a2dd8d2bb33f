// The path: every stop in its chapter, and the button for the next one.

import { all, byId, make, redraw } from "../../platform/dom.js";
import { icon } from "../../platform/pieces.js";
import { word } from "../../platform/prerendered.js";
import { entry } from "./cards.js";

/** @import { Offer, PathPart, Stop } from "../../messages" */

const MOST_STARS = 3;

/** @param {PathPart} path */
export function drawPath({ chapters, next_stop, onward, offer }) {
  redraw(byId("chapters"), [chapters, offer], () => [
    make("p", { class: "quiet" }, word("path_ticks")),
    ...chapters.map(({ title, stops }) => {
      const items = stops.map((each) => stop(each, each.route === next_stop?.route, offer));
      return make("section", {}, make("h2", {}, title), make("ol", { role: "list" }, ...items));
    }),
  ]);
  byId("path-on").hidden = !onward;
  byId("path-on").textContent = onward?.label ?? "";
  byId("path-on").setAttribute("href", `#/${onward?.route ?? "path"}`);
}

export function showNextStop() {
  all("#chapters [aria-current]")[0]?.closest("section")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Stop} stop
 * @param {boolean} isNext
 * @param {Offer | null} offer
 */
function stop({ route, icon: picture, title, detail, is_done, stars }, isNext, offer) {
  const offered = offer?.stop === route ? offer : null;
  const medal = make("i", { class: "medal" }, icon(is_done ? "tick" : picture));
  const link = entry(offered?.route ?? route, medal, title, offered?.reason ?? detail);
  if (isNext) link.setAttribute("aria-current", "step");
  if (is_done) link.append(make("i", { class: "unseen" }, ` ${word("done")}`));
  if (isNext) link.append(" ", make("i", { class: "chip" }, word("next")));
  else if (stars !== null && (stars || is_done)) link.append(" ", starsOf(stars));
  return make("li", { class: `${is_done ? "done" : ""} ${offered ? "offered" : ""}` }, link);
}

/** @param {number} stars */
const starsOf = (stars) =>
  make(
    "i",
    { class: "stars", role: "img", "aria-label": word("stars", { stars }) },
    "★".repeat(stars).padEnd(MOST_STARS, "☆"),
  );
