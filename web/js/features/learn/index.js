// A lesson's demonstration: pegs fly from the rows to where they belong.

import { alsoDraw } from "../../board/draw/index.js";
import { all, byId } from "../../platform/dom.js";
import { peg } from "../../platform/pieces.js";
import { state, subscribe } from "../../state.js";
import { drawStage } from "./stage.js";

/** @import { Flight } from "../../messages" */

const [PAUSE_MS, FLIGHT_MS] = [600, 700];
const MOTION = matchMedia("(prefers-reduced-motion: no-preference)");

export function start() {
  alsoDraw(draw);
  subscribe((before) => {
    if (state.thisTurn === before.thisTurn) return;
    for (const each of all(".flying")) each.remove();
    const flights = state.view.learn?.flights;
    if (flights && MOTION.matches) requestAnimationFrame(() => flights.forEach(fly));
  });
}

function draw() {
  const { learn } = state.view;
  byId("app").classList.toggle("teaching", !!learn);
  byId("instruction").classList.toggle("praise", !!learn?.is_solved);
  drawStage(learn?.stage);
}

/**
 * @param {Flight} flight
 * @param {number} index
 */
function fly({ colour, start: [row, hole], to, place }, index) {
  const places = {
    secret: "#secret > *",
    notes: `#notes [data-of="${colour}"] > :not(.name)`,
    "last row": "#played > :last-child .pegs > *",
  };
  const end = all(places[to])[place]?.getBoundingClientRect();
  const source = all("#played .pegs")[row]?.children[hole]?.getBoundingClientRect();
  if (!end) return;
  const begin = source ?? new DOMRect(end.x, end.y - end.height * 1.5, end.width, end.height);
  const flying = byId("app").appendChild(peg(colour));
  flying.classList.add("ghost", "flying");
  const frames = [at(begin, 0), at(begin, 1, 0.15), at(end, 1, 0.8), at(end, 0)];
  const timing = { delay: PAUSE_MS + index * FLIGHT_MS, duration: FLIGHT_MS * 1.4 };
  flying
    .animate(frames, { ...timing, fill: "backwards" })
    .addEventListener("finish", () => flying.remove());
}

/**
 * @param {DOMRect} place
 * @param {number} opacity
 * @param {number} [offset]
 */
const at = ({ x, y, width, height }, opacity, offset) => ({
  translate: `${x + width / 2}px ${y + height / 2}px`,
  scale: (Math.min(width, height) * 0.86) / 48,
  easing: "ease-in-out",
  opacity,
  offset,
});
