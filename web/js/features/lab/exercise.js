// An exercise: its brief and help, the editor, and the buttons that fill or empty it.

import { confirmed } from "../../platform/dialog.js";
import { runInOrder } from "../../engine/commands.js";
import { openBoardSize } from "../../board/dialogs/board-size.js";
import { make } from "../../platform/dom.js";
import { giveFile, onFilePicked } from "../../platform/files.js";
import { word } from "../../platform/prerendered.js";
import { rememberedProgram, rememberProgram } from "../../platform/remembered.js";
import { turn } from "../../state.js";
import { Editor } from "./editor.js";
import { announce, button, paragraph, picker, say } from "./parts.js";
import { Runs } from "./runs.js";

/** @import { ExerciseView, LabPage } from "../../messages" */

const MOST_BYTES_A_CHARACTER = 4;

/**
 * @param {HTMLElement} page
 * @param {string} title
 * @param {ExerciseView} exercise
 * @param {AbortSignal} signal
 * @returns {(page: LabPage) => void} To be told of changes to the saved program.
 */
export function openExercise(page, title, exercise, signal) {
  const { name, starter, solution, longest, boards } = exercise;
  const at = turn();
  let saved = exercise.program;
  let isSaving = false;
  const tooLong = () => announce(say("too_long", { most: longest }));
  const on = { edited: save, tooLong, run: () => runs.startOrStop() };
  const editor = new Editor(name, rememberedProgram(name) ?? saved, longest, on);
  const runs = new Runs(exercise, editor, signal);

  async function save() {
    rememberProgram(name, editor.text);
    if (isSaving) return;
    isSaving = true;
    while (saved !== editor.text)
      await runInOrder({ kind: "save_program", at, text: (saved = editor.text) });
    isSaving = false;
    rememberProgram(name, null);
  }

  /** @param {string} text */
  async function replaceWith(text) {
    const question = {
      question: say("replace_question"),
      consequence: say("replace_consequence"),
      verb: say("replace"),
    };
    const isWork = ![text, starter, ""].includes(editor.text);
    if (isWork && !(await confirmed(question))) return;
    editor.text = text;
    runs.clear();
    editor.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {File} file */
  async function open(file) {
    if (file.size > longest * MOST_BYTES_A_CHARACTER) return announce(say("file_too_large"));
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return announce(word("unreadable_file"));
    const content = [...new Uint8Array(bytes)];
    const { program, message } = await runInOrder({ kind: "open_program", at, content });
    if (program) replaceWith(program.text);
    else announce(message);
  }

  async function takeAway() {
    const { program, message } = await runInOrder({
      kind: "download_program",
      at,
      text: editor.text,
    });
    if (!program) return announce(message);
    const isGiven = await giveFile(program, "text/x-python");
    announce(isGiven ? say("downloaded", { name: program.name }) : word("not_exported"));
  }

  const chooser = make("input", {
    type: "file",
    accept: ".py,text/x-python,text/plain",
    hidden: true,
  });
  onFilePicked(chooser, open);
  const brief = make(
    "section",
    { class: "card brief-card" },
    make("h2", {}, title),
    ...exercise.brief.map(paragraph),
    make("details", {}, make("summary", {}, say("helpers")), ...exercise.reference.map(paragraph)),
    stagedHelp(exercise, () => replaceWith(solution)),
  );
  const tools = make(
    "div",
    { class: "editor-tools" },
    button("outdent", () => editor.do("outdent")),
    button("indent", () => editor.do("indent")),
    button("undo", () => editor.do("undo")),
    make("p", { class: "quiet", id: "editor-keys" }, say("editor_keys")),
  );
  const board = boards && picker(boards, { label: say("other_board"), act: openBoardSize });
  const files = [
    button("open", () => chooser.click()),
    button("download", takeAway),
    button("start_again", () => replaceWith(starter)),
  ];
  page.append(
    brief,
    make(
      "section",
      { class: "bench" },
      make("div", { class: "editor" }, editor.element, tools),
      make("div", { class: "run-bar" }, ...runs.buttons, board),
      runs.element,
      make("div", { class: "files" }, ...files, chooser),
    ),
  );
  if (editor.text !== saved) save();
  signal.addEventListener("abort", () => editor.destroy());

  return ({ exercise: latest }) => {
    // A reply that crossed with a keystroke is older than the editor.
    if (latest && !isSaving && latest.program !== saved) editor.text = saved = latest.program;
  };
}

/**
 * One piece of help at a time, and the worked solution last.
 * @param {ExerciseView} exercise
 * @param {() => void} useSolution
 */
function stagedHelp({ helps, solution }, useSolution) {
  const shown = make("div", { class: "helps", "aria-live": "polite" });
  const more = button("help_me", () => {
    const stage = shown.children.length;
    if (stage < helps.length) {
      shown.append(paragraph(helps[stage]));
      more.textContent = say(stage + 1 < helps.length ? "more_help" : "solution");
    } else {
      const listing = make(
        "pre",
        { tabindex: 0, role: "group", "aria-label": say("worked_solution") },
        solution,
      );
      more.replaceWith(listing, button("use_solution", useSolution));
      listing.focus();
    }
  });
  return make("div", { class: "staged" }, shown, more);
}
