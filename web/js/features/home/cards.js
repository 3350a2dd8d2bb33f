// The home's cards: today, the games to carry on, and the next stop on the path.

import { byId, make, redraw } from "../../platform/dom.js";
import { icon, peg } from "../../platform/pieces.js";

/** @import { HomePart, TodaysGame, Unfinished, Weekday } from "../../messages" */

/** @param {HomePart} home */
export function drawCards(home) {
  const { today, unfinished, progress, share_done, next_stop, next_label, offer } = home;
  byId("today").hidden = !today.games.length;
  byId("streak").textContent = today.streak;
  redraw(byId("week"), today.week, () => today.week.map(weekday));
  redraw(byId("todays-games"), today.games, () => today.games.map(todaysGame));

  byId("carry-on").hidden = !unfinished.length;
  redraw(byId("unfinished"), unfinished, () => unfinished.map(gameToCarryOn));

  byId("path-progress").textContent = progress;
  byId("path-meter").style.setProperty("--share", String(share_done));
  redraw(byId("path-next"), [next_stop, offer], () => [
    next_stop && entry(next_stop.route, icon(next_stop.icon), next_label, next_stop.detail),
    offer && entry(offer.route, icon("star"), offer.label, offer.reason),
  ]);
}

/**
 * @param {string} route
 * @param {Element} picture
 * @param {string} title
 * @param {string} detail
 */
export const entry = (route, picture, title, detail) =>
  make(
    "a",
    { class: "button entry", href: `#/${route}` },
    picture,
    make("b", {}, title),
    " ",
    make("span", {}, detail),
  );

/** @param {Weekday} day */
const weekday = ({ name, label, is_won, is_today }) =>
  make(
    "li",
    { class: is_won && "done", "aria-current": is_today && "date" },
    make("small", { "aria-hidden": true }, name),
    make("i", { class: "medal" }, is_won && icon("tick")),
    make("span", { class: "unseen" }, label),
  );

/** @param {TodaysGame} game */
const todaysGame = (game) =>
  make(
    "a",
    {
      class: `button ${game.state === "next" ? "primary" : ""} ${game.icon ? "whole-line" : ""}`,
      href: `#/${game.route}`,
      "aria-label": game.spoken,
      "data-mark": game.mark || false,
    },
    game.icon && icon(game.icon),
    game.label,
  );

/** @param {Unfinished} game */
function gameToCarryOn({ route, title, detail, last_guess = "" }) {
  const link = entry(
    route,
    make("span", { class: "code" }, ...[...last_guess].map(peg)),
    title,
    detail,
  );
  link.classList.add("plain");
  return link;
}
