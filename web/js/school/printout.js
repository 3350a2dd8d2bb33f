// What a program has printed. A loop can print thousands of lines a second, so they are drawn
// once a frame, in blocks that the browser need not lay out again.

import { make } from "../platform/dom.js";
import {
  CLEARS,
  CODES,
  ERASES_THE_LINE,
  pictureIn,
  restyled,
  styled,
  UNFINISHED,
} from "./terminal.js";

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
  /** How many of that line's characters lie after the cursor. */
  #ahead = 0;
  #nameAnswer;

  /** @param {import("./terminal.js").NameAnswer} nameAnswer */
  constructor(nameAnswer) {
    this.#nameAnswer = nameAnswer;
  }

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
    this.#ahead = 0;
    this.#unheard = "";
  }

  /** @param {string} text */
  #write(text) {
    const characters = this.#ahead ? [...text] : [];
    const over = characters.splice(0, this.#ahead);
    for (const character of over) {
      const cells = this.#openLine().childNodes;
      cells[cells.length - this.#ahead--].replaceWith(styled(character, this.#style));
    }
    const rest = over.length ? characters.join("") : text;
    if (rest) this.#openLine().append(styled(rest, this.#style));
    this.#unheard += text;
  }

  /** @param {number} places The cursor goes back, and what is printed next writes over the line. */
  #goBack(places) {
    const line = this.#openLine();
    if (!this.#ahead) line.replaceChildren(...[...line.childNodes].flatMap(oneForEachCharacter));
    this.#ahead = Math.min(this.#ahead + places, line.childNodes.length);
  }

  /** @param {string} code */
  #obey(code) {
    const picture = pictureIn(code, this.#nameAnswer);
    if (picture) {
      this.#ahead = 0;
      this.#openLine().append(picture);
      this.#unheard += `${picture.getAttribute("aria-label")}. `;
    } else if (code.endsWith("\n")) {
      this.#ahead = 0;
      this.#write("\n");
      this.#line = undefined;
    } else if (code === "\r" || code === "\b") {
      this.#goBack(code === "\r" ? Infinity : 1);
    } else if (ERASES_THE_LINE.test(code)) {
      if (code.includes("2")) this.#goBack(Infinity);
      for (; this.#ahead; this.#ahead--) this.#line?.lastChild?.remove();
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

/**
 * @param {ChildNode} node
 * @returns {(Node | string)[]}
 */
function oneForEachCharacter(node) {
  if (node instanceof Element && node.hasAttribute("role")) return [node];
  return [...(node.textContent ?? "")].map((textContent) =>
    Object.assign(node.cloneNode(), { textContent }),
  );
}
