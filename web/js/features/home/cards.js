// The home's cards: today, the main ways to play, and other games to carry on.

import { all, byId, make, redraw } from "../../platform/dom.js";
import { curve, icon, pegOrCover } from "../../platform/pieces.js";

/** @import { Card, HomePart, Today, TodaysGame, Unfinished, Weekday } from "../../messages" */

/** @param {HomePart} home */
export function drawCards({ today, cards, unfinished, offer }) {
  byId("today").hidden = !today;
  if (today) drawToday(today);
  redraw(byId("ways"), [cards, offer], () => [
    ...cards.map(card),
    offer && entry(offer.route, icon("star"), offer.label, offer.reason),
  ]);
  byId("carry-on").hidden = !unfinished.length;
  redraw(byId("unfinished"), unfinished, () => unfinished.map(gameToCarryOn));
}

/** @param {Today} today */
function drawToday({ streak, week, code, levels, puzzle, onward }) {
  byId("streak").textContent = streak;
  redraw(byId("week"), week, () => week.map(weekday));
  drawTodaysGame(byId("todays-code"), code);
  drawTodaysGame(byId("todays-puzzle"), puzzle);

  const list = byId("todays-level", HTMLSelectElement);
  list.setAttribute("aria-label", levels.label);
  redraw(list, levels.options, () =>
    levels.options.map(({ value, label }) => make("option", { value }, label)),
  );
  list.value = levels.chosen;
  all("#todays-level + span")[0].textContent = list.selectedOptions[0].text;

  byId("today-on").hidden = !onward;
  byId("today-done").hidden = !!onward;
  byId("today-on").textContent = onward?.label ?? "";
  byId("today-on").setAttribute("href", `#/${onward?.route ?? "home"}`);
}

/**
 * @param {HTMLElement} link
 * @param {TodaysGame} game
 */
function drawTodaysGame(link, { label, route, pegs, detail, end }) {
  link.setAttribute("href", `#/${route}`);
  link.dataset.end = end;
  redraw(link, [label, pegs, detail, end], () => [
    make("b", {}, label),
    " ",
    end === "won" ? make("i", { class: "medal" }, icon("tick")) : picture(pegs),
    make("span", {}, detail),
  ]);
}

/** @param {Weekday} day */
const weekday = ({ name, label, is_kept, is_today }) =>
  make(
    "li",
    { class: is_kept && "kept", "aria-current": is_today && "date" },
    make("i", { class: "medal" }, is_kept && icon("tick")),
    make("small", { "aria-hidden": true }, name),
    make("span", { class: "unseen" }, label),
  );

/** @param {Card} shown */
function card({ label, route, detail, pegs, figure, share_done, ...drawn }) {
  const meter = make("i", { class: "meter" });
  meter.style.setProperty("--share", String(share_done));
  const standing = make(
    "i",
    { class: "standing" },
    pegs && picture(pegs),
    drawn.curve && curve(drawn.curve),
    figure && make("small", {}, ` ${figure}`),
    figure && meter,
  );
  const parts = [make("b", {}, label), " ", make("span", {}, detail), standing];
  return make("a", { class: "button entry plain card", href: `#/${route}` }, ...parts);
}

/** @param {string} pegs With 0 for a cover. */
const picture = (pegs) =>
  make("span", { class: "code", "aria-hidden": true }, ...[...pegs].map(pegOrCover));

/**
 * @param {string} route
 * @param {Element} image
 * @param {string} title
 * @param {string} detail
 */
export const entry = (route, image, title, detail) =>
  make(
    "a",
    { class: "button entry", href: `#/${route}` },
    image,
    make("b", {}, title),
    " ",
    make("span", {}, detail),
  );

/** @param {Unfinished} game */
function gameToCarryOn({ route, title, detail, last_guess = "" }) {
  const link = entry(route, picture(last_guess), title, detail);
  link.classList.add("plain");
  return link;
}
