// What the lab keeps for itself: a program until the engine has saved it, and each last result.

import { find, keep } from "../../platform/remembered.js";
import { BASE, ownShelf } from "../../platform/storage.js";
import { attempt } from "../../platform/store.js";

/** @import { ExerciseView, Verdict } from "../../messages" */

/**
 * @typedef {object} LastRun
 * @property {number} program Its fingerprint.
 * @property {Verdict} verdict
 * @property {string} printed
 */

const MOST_PRINTED_STORED = 2000;

/** @type {Map<string, LastRun>} Whole, unlike what is stored. */
const lastRuns = new Map();

/**
 * @param {string} exercise
 * @param {string | null} text
 */
export const rememberProgram = (exercise, text) =>
  keep(`program/${exercise}`, text === null ? null : { text });

/** @param {string} exercise */
export function rememberedProgram(exercise) {
  const text = find(`program/${exercise}`)?.text;
  return typeof text === "string" ? text : undefined;
}

/** @param {string} program */
export const fingerprint = (program) =>
  [...program].reduce((sum, character) => (Math.imul(sum, 31) + character.charCodeAt(0)) | 0, 0);

/** @param {ExerciseView} exercise A result is in one language, and about one board. */
const settingOf = ({ name, board }) => `${name} ${board} ${document.documentElement.lang}`;

/**
 * @param {ExerciseView} exercise
 * @param {LastRun | null} run
 */
export function rememberRun(exercise, run) {
  const setting = settingOf(exercise);
  if (run) lastRuns.set(setting, run);
  else lastRuns.delete(setting);
  const lean = run && {
    ...run,
    setting,
    verdict: { ...run.verdict, moments: [], games: [], repair: null },
    printed: lastLines(run.printed),
  };
  keep(`result/${exercise.name}`, lean);
  attempt(() =>
    sessionStorage.setItem(
      gamesKey(exercise),
      run ? [run.program, ...run.verdict.games].join("\n") : "",
    ),
  );
}

/**
 * @param {ExerciseView} exercise
 * @returns {LastRun | undefined}
 */
export function rememberedRun(exercise) {
  const [setting, stored] = [settingOf(exercise), find(`result/${exercise.name}`)];
  if (lastRuns.has(setting) || stored?.setting !== setting) return lastRuns.get(setting);
  const run = /** @type {LastRun} */ (stored);
  const games = attempt(() => sessionStorage.getItem(gamesKey(exercise))?.split("\n")) ?? [];
  const [program, ...played] = games;
  return program === String(run.program)
    ? { ...run, verdict: { ...run.verdict, games: played } }
    : run;
}

/** @param {ExerciseView} exercise Its games are kept with the tab, where they take no saved work's room. */
const gamesKey = ({ name, board }) => `${BASE}${ownShelf}@games/${name}/${board}`;

/** @param {string} printed */
const lastLines = (printed) =>
  printed.length > MOST_PRINTED_STORED
    ? printed.slice(-MOST_PRINTED_STORED).replace(/^.*\n/, "…\n")
    : printed;
