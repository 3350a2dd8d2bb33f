// Above the grid: where most are stuck, what needs a look, and rows that may be one pupil.

import { make } from "../../platform/dom.js";
import { button, compareNames, isolated, say } from "./parts.js";

/** @import { ClassPage, Command, Sticking } from "../../messages" */

/** @param {Sticking[]} sticking */
export const stuckCards = (sticking) =>
  sticking.map(({ pupils, step, mistake, names }) =>
    make(
      "div",
      { class: "card" },
      make("small", {}, say("stuck")),
      make("h3", {}, step),
      make("b", {}, pupils),
      make("p", {}, mistake),
      make(
        "small",
        {},
        ...names.toSorted(compareNames).flatMap((name, i) => [i > 0 && " · ", isolated(name)]),
      ),
    ),
  );

/**
 * @param {ClassPage["to_look_at"]} work
 * @param {(pupil: string, exercise: string) => void} open
 */
export const toLookAt = (work, open) => [
  make("h3", {}, say("to_look_at")),
  ...work
    .toSorted((a, b) => compareNames(a.label, b.label))
    .map(({ pupil, exercise, label }) => {
      const made = make("button", {}, isolated(label));
      made.addEventListener("click", () => open(pupil, exercise));
      return made;
    }),
];

/**
 * @param {ClassPage["merge_offers"]} offers
 * @param {(command: Command) => unknown} send
 */
export const mergeOffers = (offers, send) => [
  make("h3", {}, say("same_pupil")),
  offers.filter((each) => each.is_one_name).length > 1 &&
    button("merge_all", () => send({ kind: "merge_namesakes" })),
  make(
    "ul",
    {},
    ...offers
      .toSorted((a, b) => compareNames(a.text, b.text))
      .map(({ pupil, other, text }) =>
        make(
          "li",
          {},
          make("span", {}, text),
          button("merge", () => send({ kind: "merge_pupils", pupil, other })),
          button("keep_apart", () => send({ kind: "keep_apart", pupil, other })),
        ),
      ),
  ),
];
