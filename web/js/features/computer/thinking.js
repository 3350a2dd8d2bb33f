// How the computer thinks: a field of codes that fades with each answer, and why it guessed so.

import { all, byId, make, redraw, upTo } from "../../platform/dom.js";
import { chart, codePicture, marks, ranked } from "../../platform/pieces.js";

/** @import { Thinking, Thought } from "../../messages" */

/** In pixels: the room that one dot needs to be seen by itself. */
const LEAST_PITCH = 7;
const SHARE_OF_THE_HEIGHT = 0.1;
const [LEFT, GONE] = ["31 160 150", "138 122 100"];
/** A code that is left, one that the last answer ruled out, and one that went earlier. */
const OPACITY = [255, 110, 40];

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
  redraw(byId("field-codes"), [survived, answers, innerWidth], () =>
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
 * A dot for each code, in order. Where there is no room for that, each dot stands for several codes,
 * and those that are left come first.
 * @param {Thinking} thinking
 */
function field(thinking) {
  const width = byId("field").clientWidth || innerWidth;
  const area = width * innerHeight * SHARE_OF_THE_HEIGHT;
  let levels = upTo(thinking.survived.length).map((index) => opacity(thinking, index));
  const codesInADot = Math.ceil((levels.length * LEAST_PITCH ** 2) / area);
  if (codesInADot > 1)
    levels = levels.sort((a, b) => b - a).filter((_, i) => i % codesInADot === 0);

  const across = Math.floor(width / Math.min(Math.sqrt(area / levels.length), 3 * LEAST_PITCH));
  const pitch = (width * devicePixelRatio) / across;
  const canvas = make("canvas", {
    width: Math.ceil(across * pitch),
    height: Math.ceil(Math.ceil(levels.length / across) * pitch),
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  levels.forEach((level, i) => {
    const [x, y] = [i % across, Math.floor(i / across)].map((place) => (place + 0.5) * pitch);
    pen.fillStyle = `rgb(${level === OPACITY[0] ? LEFT : GONE} / ${level / 255})`;
    pen.beginPath();
    pen.arc(x, y, pitch * 0.38, 0, 2 * Math.PI);
    pen.fill();
  });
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
