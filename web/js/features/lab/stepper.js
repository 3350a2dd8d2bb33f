// Step forwards and back through a failing case.

import { make } from "../../platform/dom.js";
import { icon } from "../../platform/pieces.js";
import { drawn } from "../../platform/words.js";
import { button, say } from "./parts.js";

/** @import { Moment } from "../../messages" */

/**
 * @param {Moment[]} moments
 * @param {string} program
 * @param {(line: number) => void} light
 */
export function stepper(moments, program, light) {
  const lines = program.split("\n");
  const said = make("div", { "aria-live": "polite" });
  const table = make("table", { "aria-label": say("variables") });
  const slider = make("input", {
    type: "range",
    min: 0,
    max: moments.length - 1,
    "aria-label": say("step_through"),
  });
  slider.addEventListener("input", () => show(slider.valueAsNumber));

  /**
   * @param {"step_back" | "step_on"} name
   * @param {number} by
   */
  function arrow(name, by) {
    const made = make("button", { type: "button", "aria-label": say(name) }, icon("chevron"));
    made.addEventListener("click", () => show(slider.valueAsNumber + by));
    return made;
  }
  const [back, on] = [arrow("step_back", -1), arrow("step_on", 1)];

  /** @param {number} index */
  function show(index) {
    if (!moments[index]) return;
    const { line, said: words, variables } = moments[index];
    const before = moments[index - 1]?.variables ?? variables;
    slider.valueAsNumber = index;
    slider.setAttribute("aria-valuetext", `${index + 1} / ${moments.length}`);
    back.setAttribute("aria-disabled", String(index === 0));
    on.setAttribute("aria-disabled", String(index === moments.length - 1));
    said.replaceChildren(
      make("p", {}, ...drawn(words)),
      make("code", { class: "stepped" }, lines[line - 1]?.trim()),
    );
    const rows = Object.entries(variables).map(([name, value]) =>
      make(
        "tr",
        { class: before[name] !== value && "changed" },
        make("th", { scope: "row" }, name),
        make("td", {}, value),
      ),
    );
    table.replaceChildren(...rows);
    light(line);
  }

  const opener = button(
    "step_through",
    () => {
      // The arrows come first, so that they stay still while the table grows.
      element.replaceChildren(make("div", { class: "arrows" }, back, slider, on), said, table);
      const most = Math.max(...moments.map(({ variables }) => Object.keys(variables).length));
      element.style.setProperty("--variables", String(most));
      show(0);
      on.focus({ preventScroll: true });
      element.scrollIntoView({ block: "nearest" });
    },
    "tinted",
  );
  const element = make("div", { class: "stepper" }, opener);
  return element;
}
