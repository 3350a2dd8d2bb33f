// Quiet sounds, made here and not recorded, each with a short vibration where the device has one.

import { isSameGame } from "../../state.js";

/** @import { State } from "../../state.js" */

/** In seconds, as `--beat` is in motion.css. */
const BEAT = 0.07;
const LOUDNESS = 0.07;
/** In hertz. */
const [THUD, KNOCK, PARTIAL, EXACT] = [150, 290, 587, 880];
const [WON, LOST] = [
  [523, 659, 784, 1047],
  [330, 262],
];

/** @type {AudioContext | undefined} Made at the first sound, which follows a tap or a key. */
let audio;

/**
 * @param {State} state
 * @param {State} before
 */
export function playSounds({ isOpening, view, draft, status }, before) {
  if (!view.settings.sound || isOpening || before.isOpening || !isSameGame(before.view, view))
    return;
  const answered = view.board.rows.findLast(
    (row, index) => row.answer && !before.view.board.rows[index]?.answer,
  );
  const { outcome } = view.board;
  if (answered?.answer || outcome !== before.view.board.outcome) {
    const [exact, partial] = answered?.answer ?? [0, 0];
    const marks = [...Array(exact).fill(EXACT), ...Array(partial).fill(PARTIAL)];
    const ending = { won: WON, lost: LOST, "": [] }[outcome];
    play([...(marks.length ? marks : [THUD]), ...ending], outcome === "won" ? [20, 60, 40] : [15]);
  } else if (status.refused && status !== before.status) {
    play([THUD, THUD], [10, 50, 10]);
  } else if (draft.pegs.some((colour, hole) => colour && colour !== before.draft.pegs[hole])) {
    play([KNOCK], [6]);
  } else if (!before.view.settings.sound) {
    // The setting has just been turned on.
    play([PARTIAL, EXACT], [15]);
  }
}

/**
 * @param {number[]} pitches One to a beat.
 * @param {number[]} vibration Milliseconds on, off, on.
 */
function play(pitches, vibration) {
  // A hidden tab is only catching up with moves made in another.
  if (document.hidden || !document.hasFocus()) return;
  navigator.vibrate?.(vibration);
  const context = (audio ??= new AudioContext());
  context.resume();
  pitches.forEach((frequency, beat) => {
    const start = context.currentTime + beat * BEAT;
    const end = start + (frequency > KNOCK ? 0.2 : 0.08);
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const fade = new GainNode(context, { gain: 0 });
    fade.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.0001, end);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  });
}
