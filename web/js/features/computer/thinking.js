// How the computer thinks: a field of codes that fades with each answer, and why it guessed so.

import { all, byId, make, redraw } from "../../platform/dom.js";
import { chart, codePicture, marks, ranked } from "../../platform/pieces.js";

/** @import { Thinking, Thought } from "../../messages" */

/** How many times wider than tall the field is. */
const SHAPE = 5;
const [LEFT, GONE] = ["31 160 150", "138 122 100"];
/** A code that is left, one that the last answer ruled out, and one that went earlier. */
const OPACITY = [255, 70, 18];

/**
 * @param {Thinking | undefined} shown
 * @param {boolean} isPaneOpen
 * @param {string} game
 */
export function drawThinking(shown, isPaneOpen, game) {
  byId("field").hidden = !shown;
  byId("thinking").hidden = !isPaneOpen || !shown?.thoughts.length;
  if (!shown) return;
  const { thoughts, caption, survived, answers } = shown;
  byId("field-caption").textContent = caption;
  redraw(byId("field-codes"), [survived, answers], () =>
    shown.codes.length ? fewCodes(shown) : [field(shown)],
  );
  byId("thoughts").hidden = thoughts.length < 2;
  redraw(byId("thoughts"), [game, thoughts.length], () =>
    thoughts.map(({ title }, i) => {
      const radio = {
        type: "radio",
        name: "thought",
        "aria-label": title,
        checked: i === thoughts.length - 1,
      };
      return make(
        "label",
        {},
        make("input", radio),
        make("span", {}, thoughts.length > 3 ? String(i + 1) : title),
      );
    }),
  );
  const thought = thoughts[all("#thoughts input").findIndex((radio) => radio.matches(":checked"))];
  redraw(byId("thought"), thought ?? null, () => (thought ? reasons(thought) : []));
}

/**
 * @param {Thinking} thinking
 * @param {number} index
 */
function opacity({ survived, answers }, index) {
  const stage = parseInt(survived[index], 16);
  return stage && OPACITY[Math.min(answers + 1 - stage, OPACITY.length - 1)];
}

/** @param {Thinking} thinking */
const fewCodes = (thinking) =>
  thinking.codes.map((code, i) => {
    const picture = codePicture(code);
    picture.classList.toggle("gone", opacity(thinking, i) < OPACITY[0]);
    return picture;
  });

/**
 * A square for each code, in order. A few survivors among thousands are drawn larger, to be seen.
 * @param {Thinking} thinking
 */
function field(thinking) {
  const count = thinking.survived.length;
  const across = Math.ceil(Math.sqrt(count * SHAPE));
  const side = Math.ceil(720 / across);
  const canvas = make("canvas", { width: across * side, height: Math.ceil(count / across) * side });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (const level of OPACITY.toReversed()) {
    const places = [...Array(count).keys()].filter((i) => opacity(thinking, i) === level);
    const size = Math.max(
      side > 4 ? side - 2 : side,
      level === OPACITY[0] && places.length < 300 ? 7 : 0,
    );
    pen.fillStyle = `rgb(${level === OPACITY[0] ? LEFT : GONE} / ${level / 255})`;
    for (const i of places)
      pen.fillRect((i % across) * side, Math.floor(i / across) * side, size, size);
  }
  return canvas;
}

/** @param {Thought} thought */
function reasons({ rule, compared, chart: groups }) {
  const pegs = compared[0].code.guess.length;
  /** @param {string} label The exact and partial counts, with a space between. */
  const answer = (label) => {
    const [exact, partial] = label.split(" ").map(Number);
    return marks(pegs, exact, partial);
  };
  return [
    make("p", { class: "quiet" }, rule),
    make(
      "div",
      { class: "compared" },
      ...compared.map((guess) => make("div", { class: "entry" }, ...ranked(guess))),
    ),
    chart(groups, answer),
  ];
}
