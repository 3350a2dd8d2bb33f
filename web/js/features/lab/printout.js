// What a program has printed. A loop can print thousands of lines a second, so they are drawn
// once a frame, in blocks that the browser need not lay out again.

import { make } from "../../platform/dom.js";
import { CLEARS, CODES, pictureIn, restyled, styled, UNFINISHED } from "./terminal.js";

const LINES_A_BLOCK = 200;
const MOST_READ_ALOUD = 300;

export class Printout {
  element = make("span", { class: "printout" });
  /** All of it, with its escape codes. */
  text = "";
  #undrawn = "";
  #unheard = "";
  #frame = 0;
  /** @type {import("./terminal.js").Style} */
  #style = {};
  /** @type {HTMLElement | undefined} The line that has not ended yet. */
  #line;

  /** @param {string} text */
  add(text) {
    this.text += text;
    this.#undrawn += text;
    this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const [unfinished] = UNFINISHED.exec(this.#undrawn) ?? [""];
    const screens = this.#undrawn.slice(0, this.#undrawn.length - unfinished.length).split(CLEARS);
    this.#undrawn = unfinished;
    screens.forEach((screen, index) => {
      if (index) this.#wipe();
      screen.split(CODES).forEach((piece, i) => (i % 2 ? this.#obey(piece) : this.#write(piece)));
    });
  }

  clear() {
    this.text = this.#undrawn = "";
    this.#style = {};
    this.#wipe();
  }

  /** The end of what has come since this was last asked for, as plain words. */
  takeUnheard() {
    this.draw();
    const unheard = this.#unheard.slice(-MOST_READ_ALOUD);
    this.#unheard = "";
    return unheard;
  }

  #wipe() {
    this.element.replaceChildren();
    this.#line = undefined;
    this.#unheard = "";
  }

  /** @param {string} text */
  #write(text) {
    if (text) this.#openLine().append(styled(text, this.#style));
    this.#unheard += text;
  }

  /** @param {string} code */
  #obey(code) {
    const picture = pictureIn(code);
    if (picture) {
      this.#openLine().append(picture);
      this.#unheard += `${picture.getAttribute("aria-label")}. `;
    } else if (code.endsWith("\n")) {
      this.#write("\n");
      this.#line = undefined;
    } else if (code === "\r") {
      this.#line?.replaceChildren();
    } else {
      this.#style = restyled(this.#style, code);
    }
  }

  #openLine() {
    if (this.#line) return this.#line;
    let block = this.element.lastElementChild;
    if (!block || block.children.length >= LINES_A_BLOCK) {
      block?.classList.add("full");
      block = this.element.appendChild(make("span"));
    }
    // Each takes the direction of its own script.
    return (this.#line = block.appendChild(make("span", { dir: "auto" })));
  }
}
