// An exercise's steps: what to do in each, and help with it a piece at a time.

import { runInOrder } from "../../engine/commands.js";
import { all, make, redraw } from "../../platform/dom.js";
import { turn } from "../../state.js";
import { casePicture } from "../../school/case.js";
import { button, paragraph, say } from "./parts.js";

/** @import { ExerciseView, StepView } from "../../messages" */

export class Task {
  #steps;
  #done = -1;
  #choices;
  #pages;
  #useProgram;
  #comments = make("div", { class: "comments" });
  #earlier = make("details", { class: "earlier" });

  /**
   * @param {string} title
   * @param {ExerciseView} exercise
   * @param {(program: string) => void} useProgram
   */
  constructor(title, exercise, useProgram) {
    const { steps, reference } = exercise;
    const at = turn();
    this.#steps = steps;
    this.#useProgram = useProgram;
    this.#pages = steps.map((each, step) =>
      stepPage(each, useProgram, (piece) => runInOrder({ kind: "open_help", at, step, piece })),
    );
    this.#choices = make(
      "div",
      { class: "segments", role: "radiogroup", "aria-label": say("steps") },
      ...steps.map((_step, index) => {
        const radio = make("input", { type: "radio", name: "step" });
        radio.addEventListener("change", () => this.#show(index));
        return make("label", {}, radio, make("span"));
      }),
    );
    this.element = make(
      "section",
      { class: "card task", tabindex: 0, "aria-label": say("task") },
      make("h2", {}, title),
      this.#comments,
      this.#choices,
      ...this.#pages,
      make("details", {}, make("summary", {}, say("helpers")), ...reference.map(paragraph)),
      this.#earlier,
    );
    this.follow(exercise);
  }

  /** @param {ExerciseView} exercise */
  follow({ steps_done, comments, earlier }) {
    this.#tick(steps_done);
    this.#comments.hidden = !comments.length;
    redraw(this.#comments, comments, () => [
      make("h3", {}, say("teacher_says")),
      ...comments.map((text) => make("p", { dir: "auto" }, text)),
    ]);
    this.#earlier.hidden = !earlier.length;
    redraw(this.#earlier, earlier, () => [
      make("summary", {}, say("earlier")),
      ...earlier.map(({ label, text }) =>
        make(
          "p",
          {},
          make("span", {}, label),
          button("go_back", () => this.#useProgram(text)),
        ),
      ),
    ]);
  }

  /** @param {number} done If it is more than before, the next step comes up. */
  #tick(done) {
    if (done <= this.#done) return;
    this.#done = done;
    all("label", this.#choices).forEach(({ children: [radio, face] }, index) => {
      const name = this.#steps[index].label;
      face.textContent = index < done ? `✓\u00a0${name}` : name;
      radio.setAttribute("aria-label", index < done ? say("step_done", { name }) : name);
    });
    this.#show(Math.min(done, this.#steps.length - 1));
  }

  /** @param {number} shown */
  #show(shown) {
    this.#pages.forEach((page, index) => (page.hidden = index !== shown));
    this.#choices.querySelectorAll("input")[shown].checked = true;
    this.element.scrollTop = 0;
  }
}

/**
 * @param {StepView} step
 * @param {(solution: string) => void} useSolution
 * @param {(piece: number) => unknown} onOpened
 */
const stepPage = (step, useSolution, onOpened) =>
  make(
    "div",
    { class: "task-step" },
    step.is_extra && make("p", { class: "quiet" }, say("extra")),
    ...step.task.map(paragraph),
    casePicture(step.example),
    ...stagedHelp(step, () => useSolution(step.solution), onOpened),
  );

/**
 * One piece of help at a time, and the worked solution last.
 * @param {StepView} step
 * @param {() => void} useSolution
 * @param {(piece: number) => unknown} onOpened
 */
function stagedHelp({ helps, solution, helps_opened }, useSolution, onOpened) {
  const shown = make("div", { class: "helps", "aria-live": "polite" });
  const showNext = () => {
    shown.append(paragraph(helps[shown.children.length]));
    more.textContent = say(shown.children.length < helps.length ? "more_help" : "solution");
  };
  const more = button("help_me", () => {
    const stage = shown.children.length;
    onOpened(stage);
    if (stage < helps.length) {
      showNext();
      more.scrollIntoView({ block: "nearest" });
    } else {
      const attributes = { tabindex: 0, role: "group", "aria-label": say("worked_solution") };
      const listing = make("pre", attributes, solution);
      more.replaceWith(listing, button("use_solution", useSolution));
      listing.focus();
      listing.nextElementSibling?.scrollIntoView({ block: "nearest" });
    }
  });
  helps.slice(0, helps_opened).forEach(showNext);
  return [shown, more];
}
