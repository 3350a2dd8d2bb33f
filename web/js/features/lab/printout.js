// What a program has printed. A loop can print thousands of lines a second, so they are drawn
// once a frame, in blocks that the browser need not lay out again.

import { make } from "../../platform/dom.js";

const LINES_A_BLOCK = 200;

export class Printout {
  element = make("span");
  /** The last block's text, and whatever has come since it was drawn. */
  #tail = "";
  #frame = 0;

  /** @param {string} text */
  add(text) {
    this.#tail += text;
    this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const lines = this.#tail.split(/(?<=\n)/);
    this.element.lastChild?.remove();
    while (lines.length > LINES_A_BLOCK) {
      this.element.append(make("span", { class: "full" }, lines.splice(0, LINES_A_BLOCK).join("")));
    }
    this.element.append(make("span", {}, (this.#tail = lines.join(""))));
  }

  clear() {
    this.#tail = "";
    this.element.replaceChildren();
  }
}
