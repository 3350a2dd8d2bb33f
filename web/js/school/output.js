// What a running program prints, and the field in which it asks for a line.

import { withPlainDigits } from "../platform/digits.js";
import { make } from "../platform/dom.js";
import { Printout } from "./printout.js";

/** @typedef {"output" | "your_input" | "type_here" | "enter" | "answer"} OutputWord */

export class Output {
  #line;
  #prompt;

  /**
   * @param {(key: OutputWord, values?: Record<string, number>) => string} say
   * @param {(line: string) => void} onLine
   */
  constructor(say, onLine) {
    this.printout = new Printout((counts) => say("answer", counts));
    this.#line = make("input", {
      "aria-label": say("your_input"),
      placeholder: say("type_here"),
      dir: "auto",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
    });
    this.#prompt = make("form", { hidden: true }, this.#line, make("button", {}, say("enter")));
    const group = { tabindex: 0, role: "group", dir: "ltr", "aria-label": say("output") };
    this.element = make(
      "div",
      { class: "card output" },
      make("h3", {}, say("output")),
      make("pre", group, this.printout.element),
      this.#prompt,
    );
    this.#prompt.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#line.readOnly) return;
      // A tablet's keyboard adds a space after a word.
      const line = withPlainDigits(this.#line.value).trimEnd();
      this.printout.add(this.#line.type === "password" ? "\n" : `${line}\n`);
      // It stays in place, so that a tablet keeps its keyboard up.
      Object.assign(this.#line, { value: "", readOnly: true });
      onLine(line);
    });
  }

  get isAsking() {
    return !this.#prompt.hidden;
  }

  get hasFocus() {
    return this.#prompt.contains(document.activeElement);
  }

  /** @param {boolean} isUnseen */
  ask(isUnseen) {
    this.#prompt.hidden = this.#line.readOnly = false;
    this.#line.type = isUnseen ? "password" : "text";
    this.#line.focus();
  }

  stopAsking() {
    this.#prompt.hidden = true;
  }
}
