// An exercise's steps: what to do in each, and help with it a piece at a time.

import { all, make } from "../../platform/dom.js";
import { casePicture } from "../../school/case.js";
import { button, paragraph, say } from "./parts.js";

/** @import { ExerciseView, StepView } from "../../messages" */

export class Task {
  #steps;
  #done = -1;
  #choices;
  #pages;

  /**
   * @param {string} title
   * @param {ExerciseView} exercise
   * @param {(solution: string) => void} useSolution
   */
  constructor(title, { steps, steps_done, reference }, useSolution) {
    this.#steps = steps;
    this.#pages = steps.map((step) => stepPage(step, useSolution));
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
      this.#choices,
      ...this.#pages,
      make("details", {}, make("summary", {}, say("helpers")), ...reference.map(paragraph)),
    );
    this.tick(steps_done);
  }

  /** @param {number} done If it is more than before, the next step comes up. */
  tick(done) {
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
 */
const stepPage = (step, useSolution) =>
  make(
    "div",
    { class: "task-step" },
    step.is_extra && make("p", { class: "quiet" }, say("extra")),
    ...step.task.map(paragraph),
    casePicture(step.example),
    ...stagedHelp(step, () => useSolution(step.solution)),
  );

/**
 * One piece of help at a time, and the worked solution last.
 * @param {StepView} step
 * @param {() => void} useSolution
 */
function stagedHelp({ helps, solution }, useSolution) {
  const shown = make("div", { class: "helps", "aria-live": "polite" });
  const more = button("help_me", () => {
    const stage = shown.children.length;
    if (stage < helps.length) {
      shown.append(paragraph(helps[stage]));
      more.textContent = say(stage + 1 < helps.length ? "more_help" : "solution");
      more.scrollIntoView({ block: "nearest" });
    } else {
      const attributes = { tabindex: 0, role: "group", "aria-label": say("worked_solution") };
      const listing = make("pre", attributes, solution);
      more.replaceWith(listing, button("use_solution", useSolution));
      listing.focus();
      listing.nextElementSibling?.scrollIntoView({ block: "nearest" });
    }
  });
  return [shown, more];
}
