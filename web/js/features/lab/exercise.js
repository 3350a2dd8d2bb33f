// An exercise: its task, the editor with the buttons that fill or empty it, and its results.

import { openBoardSize } from "../../board/dialogs/board-size.js";
import { runInOrder } from "../../engine/commands.js";
import { confirmed } from "../../platform/dialog.js";
import { make } from "../../platform/dom.js";
import {
  beginsAsJson,
  giveFile,
  offerBackup,
  onFilePicked,
  onFilesDropped,
} from "../../platform/files.js";
import { sizeFor } from "../../platform/pieces.js";
import { word } from "../../platform/prerendered.js";
import { isAllSaved } from "../../platform/storage.js";
import { notify } from "../../platform/status.js";
import { plain } from "../../platform/words.js";
import { go } from "../../router.js";
import { turn } from "../../state.js";
import { Editor } from "./editor.js";
import { Pupil } from "./pupil.js";
import { rememberedProgram, rememberProgram } from "./kept.js";
import { keyRow } from "./key-row.js";
import { button, note, picker, say } from "./parts.js";
import { Runs } from "./runs.js";
import { Task } from "./task.js";

/** @import { ExerciseView, LabPage, Words } from "../../messages" */

const MOST_BYTES_A_CHARACTER = 4;

/**
 * @param {HTMLElement} page
 * @param {string} title
 * @param {ExerciseView} exercise
 * @param {AbortSignal} signal
 * @returns {(page: LabPage) => void} To be told of changes to the saved program and its ticks.
 */
export function openExercise(page, title, exercise, signal) {
  const { name, starter, steps, longest, boards } = exercise;
  sizeFor(document.body, exercise.size.pegs);
  const at = turn();
  let saved = exercise.program;
  let isSaving = false;
  const editor = new Editor(exercise, rememberedProgram(name) ?? saved, {
    edited() {
      runs.followEdits();
      saving = Promise.all([saving, save()]);
    },
    pasted: () => void (runs.mending = mendAfterPaste()),
    tooLong: () => note(say("too_long", { most: longest })),
    run: () => runs.startOrStop(),
  });
  const runs = new Runs(exercise, editor, signal);
  const task = new Task(title, exercise, replaceWith);
  const pupil = new Pupil(
    exercise.working,
    () => chooser.click(),
    () => saving,
  );
  /** @type {Promise<unknown>} */
  let saving = Promise.resolve();

  async function save() {
    rememberProgram(name, editor.text);
    if (isSaving) return;
    isSaving = true;
    while (saved !== editor.text) {
      const { working } = await runInOrder({
        kind: "save_program",
        at,
        text: (saved = editor.text),
      });
      if (working) pupil.follow(working);
    }
    isSaving = false;
    rememberProgram(name, null);
  }

  async function mendAfterPaste() {
    const { text } = editor;
    const { program, repair, message } = await runInOrder({ kind: "mend", at, text });
    if (!program || signal.aborted || editor.text !== text) return;
    if (program.text !== text) editor.mend(program.text);
    if (!repair) return note(message);
    editor.pointAt({ faults: [repair.line], character: repair });
    const act = () => {
      if (editor.text === program.text) editor.mend(repair.program);
      mendAfterPaste();
    };
    note(message, { label: say("repair"), act });
  }

  /** @param {string} text */
  async function replaceWith(text) {
    const question = {
      question: say("replace_question"),
      consequence: say("replace_consequence"),
      verb: say("replace"),
    };
    const notWork = [
      text,
      starter,
      "",
      ...steps.map((step) => step.solution),
      ...exercise.earlier.map((each) => each.text),
    ];
    if (!notWork.includes(editor.text) && !(await confirmed(question))) return;
    editor.text = text;
    runs.clear();
    editor.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {File} file */
  async function open(file) {
    if (await beginsAsJson(file)) return carryOnFrom(file);
    if (file.size > longest * MOST_BYTES_A_CHARACTER) return note(say("file_too_large"));
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return note(word("unreadable_file"));
    const content = [...new Uint8Array(bytes)];
    const { program, message } = await runInOrder({ kind: "open_program", at, content });
    if (program) replaceWith(program.text);
    else note(message);
  }

  /** @param {File} file */
  async function carryOnFrom(file) {
    // Not this page's own note, which would go with the page.
    const report = (said = /** @type {Words | string} */ ("")) =>
      notify("imported", typeof said === "string" ? said : plain(said));
    if (!(await offerBackup(file, report)) || signal.aborted) return;
    const { lab } = await runInOrder({ kind: "lab", at });
    if (lab && lab.carry_on !== `lab/${name}`) go(lab.carry_on);
    else task.element.scrollIntoView({ block: "nearest" });
  }

  async function takeAway() {
    const { text } = editor;
    const { program, message } = await runInOrder({ kind: "download_program", at, text });
    if (!program) return note(message);
    const isGiven = await giveFile(program, "text/x-python");
    note(isGiven ? say("downloaded", { name: program.name }) : word("not_exported"));
  }

  const chooser = make("input", {
    type: "file",
    accept: ".py,.json,text/x-python,text/plain,application/json",
    hidden: true,
  });
  onFilePicked(chooser, open);
  const tools = make(
    "div",
    { class: "editor-tools" },
    button("undo", () => editor.do("undo")),
    button("find", () => editor.find()),
    button("open", () => chooser.click()),
    button("download", takeAway),
    button("start_again", () => replaceWith(starter)),
    chooser,
  );
  const keys = make("p", { class: "quiet", id: "editor-keys" }, say("editor_keys"));
  const board =
    boards &&
    picker(boards, { label: say("other_board"), act: () => openBoardSize(exercise.size) });
  page.append(
    task.element,
    make(
      "section",
      { class: "bench" },
      pupil.element,
      make("div", { class: "card editor" }, editor.element, keys, keyRow(editor), tools),
      make("div", { class: "run-bar" }, ...runs.buttons, board, pupil.handInButton),
    ),
    runs.element,
  );
  runs.showLastRun();
  if (editor.text !== saved) save();
  onFilesDropped(({ files: [file] }) => file && open(file), signal);
  /** @param {KeyboardEvent} event */
  async function reassure(event) {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
    event.preventDefault();
    await saving;
    note(say(isAllSaved() ? "saved" : "not_saved"));
  }
  addEventListener("keydown", reassure, { signal });
  signal.addEventListener("abort", () => {
    editor.destroy();
    note("");
  });

  return ({ exercise: latest }) => {
    if (!latest) return;
    Object.assign(exercise, { steps_done: latest.steps_done, earlier: latest.earlier });
    task.follow(latest);
    pupil.follow(latest.working);
    // A reply that crossed with a keystroke is older than the editor.
    if (!isSaving && latest.program !== saved) editor.text = saved = latest.program;
  };
}
