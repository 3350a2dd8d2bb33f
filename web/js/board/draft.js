// The rules of the draft row and the answer pad. Keys, taps and drags all end in these few edits.

/**
 * @typedef {object} Draft
 * @property {number[]} pegs A colour for each hole, or 0 when empty.
 * @property {number} selected
 * @property {number} [typed] The hole just typed into: the caret of a text field would follow it.
 *
 * @typedef {{kind: "place", colour: number, hole?: number, isTyped?: boolean}
 *   | {kind: "pick" | "clear", hole: number}
 *   | {kind: "swap", from: number, to: number}
 *   | {kind: "move" | "step", by: number}
 *   | {kind: "copy", code: string}
 *   | {kind: "backspace" | "delete" | "delete_last"}} Edit
 */

/** @param {string} colour The tenth is A, as in hexadecimal. */
export const numberOf = (colour) => parseInt(colour, 16);

/** @param {number} number */
export const colourOf = (number) => number.toString(16).toUpperCase();

/**
 * @param {string} code With 0 for an empty hole.
 * @returns {Draft}
 */
export function draftOf(code) {
  const pegs = [...code].map(numberOf);
  return { pegs, selected: Math.max(0, pegs.indexOf(0)) };
}

/** @param {Draft} draft */
export const codeOf = (draft) => draft.pegs.map(colourOf).join("");

/** @param {Draft} draft */
export const isFull = (draft) => !draft.pegs.includes(0);

/**
 * @param {Draft} draft
 * @param {Edit} edit
 * @param {number} colours How many the board has.
 * @returns {Draft}
 */
export function edited(draft, edit, colours) {
  const { pegs, selected } = draft;
  switch (edit.kind) {
    case "place": {
      // On a keyboard, 0 comes after 9.
      const colour = edit.colour || 10;
      if (colour > colours) return draft;
      const last = pegs.length - 1;
      const isAtEnd = draft.typed === last && isFull(draft);
      const hole = edit.hole ?? (isAtEnd ? 0 : selected);
      const filled = pegs.with(hole, colour);
      const next = [filled.indexOf(0, hole), filled.indexOf(0)].find((empty) => empty >= 0);
      if (next !== undefined) return { pegs: filled, selected: next };
      const movesAlong = edit.isTyped || (draft.typed !== undefined && edit.hole === undefined);
      if (!movesAlong) return { pegs: filled, selected: hole };
      return { pegs: filled, selected: Math.min(hole + 1, last), typed: hole };
    }
    case "pick":
      return { pegs: edit.hole === selected ? pegs.with(selected, 0) : pegs, selected: edit.hole };
    case "clear":
      return { pegs: pegs.with(edit.hole, 0), selected: edit.hole };
    case "swap":
      return { pegs: pegs.with(edit.from, pegs[edit.to]).with(edit.to, pegs[edit.from]), selected };
    case "move":
      return { pegs, selected: Math.min(pegs.length - 1, Math.max(0, selected + edit.by)) };
    case "step": {
      const from = pegs[selected] || (edit.by > 0 ? 0 : 1);
      return {
        pegs: pegs.with(selected, ((from - 1 + edit.by + colours) % colours) + 1),
        selected,
      };
    }
    case "copy": {
      const copied = draftOf(edit.code);
      return isFull(copied) ? handedBack(copied) : copied;
    }
    case "delete":
      return { pegs: pegs.with(selected, 0), selected };
    case "delete_last": {
      const before = pegs.findLastIndex((colour, i) => colour && i <= selected);
      const hole = isFull(draft) && draft.typed !== undefined ? draft.typed : before;
      const last = hole < 0 ? pegs.findLastIndex(Boolean) : hole;
      if (last < 0) return draft;
      const left = pegs.with(last, 0);
      return { pegs: left, selected: left.some(Boolean) ? last : 0 };
    }
    case "backspace": {
      const hole = draft.typed ?? (pegs[selected] ? selected : Math.max(0, selected - 1));
      return { pegs: pegs.with(hole, 0), selected: hole };
    }
  }
}

/**
 * A full row that was refused, copied or found again: entering it again starts from the first hole.
 * @param {Draft} draft
 * @returns {Draft}
 */
export const handedBack = ({ pegs }) => ({
  pegs,
  selected: 0,
  typed: pegs.length - 1,
});

/**
 * @typedef {{row: number, counts: (number | null)[]}} Pad The exact and partial counts so far.
 * @typedef {{kind: "count", which: number, value: number}} CountEdit
 */

/**
 * @param {number} row
 * @returns {Pad}
 */
export const emptyPad = (row) => ({ row, counts: [null, null] });

/**
 * The first digit typed is the exact count, the second the partial, and a third starts again.
 * @param {Pad} pad
 * @param {number} digit
 * @returns {Pad}
 */
export function typed({ row, counts: [exact, partial] }, digit) {
  return { row, counts: exact !== null && partial === null ? [exact, digit] : [digit, null] };
}
