// What the editor points at: the lines at fault, an odd character, or the line being stepped.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/**
 * Lines count from one.
 * @typedef {object} Marks
 * @property {number[]} [faults] Ending with the line at fault.
 * @property {string} [advice] Written under that line.
 * @property {{line: number, column: number} | null} [character]
 * @property {number} [lit]
 */

/** @type {import("@codemirror/state").StateEffectType<Marks>} */
export const setMarks = StateEffect.define();

/** They stay until the next edit. */
export const marks = StateField.define({
  create: () => Decoration.none,
  update(drawn, { docChanged, effects, newDoc }) {
    const wanted = effects.find((effect) => effect.is(setMarks))?.value;
    if (wanted) return Decoration.set(decorations(wanted, newDoc), true);
    return docChanged ? Decoration.none : drawn;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * @param {Marks} wanted
 * @param {import("@codemirror/state").Text} doc
 */
function decorations({ faults = [], advice, character, lit }, doc) {
  const line = (/** @type {number} */ number) => doc.line(Math.min(number, doc.lines));
  const ranges = faults.map((number, index) => {
    const isLast = index === faults.length - 1;
    const attributes = isLast && advice ? { "data-advice": advice } : undefined;
    return Decoration.line({ class: "at-fault", attributes }).range(line(number).from);
  });
  if (lit) ranges.push(Decoration.line({ class: "stepped" }).range(line(lit).from));
  if (character) {
    // Python counts an emoji as one character, and JavaScript as two.
    const { from, text } = line(character.line);
    const at = from + [...text].slice(0, character.column).join("").length;
    ranges.push(Decoration.mark({ class: "odd-character" }).range(at, at + 1));
  }
  return ranges;
}
