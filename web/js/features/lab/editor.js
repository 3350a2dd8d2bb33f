// CodeMirror, set up for Python.

import * as commands from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { say } from "./parts.js";

/** @type {import("@codemirror/state").StateEffectType<number[]>} */
const markLines = StateEffect.define();
const COMMANDS = { indent: commands.indentMore, outdent: commands.indentLess, undo: commands.undo };
const ONE_STEP = commands.isolateHistory.of("full");
const KEPT = { history: commands.historyField };
/** @type {Map<string, unknown>} Each exercise's editor as it was left, so that Undo lasts. */
const leftAs = new Map();
const AT_FAULT = Decoration.line({ class: "at-fault" });

/** The lines that an error points to. They stay lit until the next edit. */
const faults = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const lines = effects.find((effect) => effect.is(markLines))?.value;
    if (!lines) return docChanged ? Decoration.none : marks;
    const starts = lines.map(
      (/** @type {number} */ n) => newDoc.line(Math.min(n, newDoc.lines)).from,
    );
    return Decoration.set(
      starts.map((/** @type {number} */ at) => AT_FAULT.range(at)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  /** @type {EditorView} */
  #view;
  #exercise;

  /**
   * @param {string} exercise
   * @param {string} program
   * @param {number} longest
   * @param {{edited(): void, tooLong(): void, run(): void}} on
   */
  constructor(exercise, program, longest, on) {
    const run = { key: "Mod-Enter", run: () => (on.run(), true) };
    // CodeMirror's own way out lasts two seconds, and not at all while text is selected.
    const leave = { key: "Escape", run: () => (this.#view.setTabFocusMode(true), true) };
    const stay = () => this.#view.setTabFocusMode(false);
    const extensions = [
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      bracketMatching(),
      indentUnit.of("    "),
      indentOnInput(),
      commands.history(),
      keymap.of([
        run,
        leave,
        commands.indentWithTab,
        ...commands.defaultKeymap,
        ...commands.historyKeymap,
      ]),
      EditorView.domEventObservers({ blur: stay, input: stay, pointerdown: stay }),
      faults,
      EditorView.cspNonce.of(document.documentElement.dataset.version ?? ""),
      EditorView.contentAttributes.of({
        "aria-label": say("program"),
        "aria-describedby": "editor-keys",
        tabindex: "0",
      }),
      EditorView.updateListener.of((update) => update.docChanged && on.edited()),
      EditorState.changeFilter.of(
        ({ newDoc }) => newDoc.length <= longest || (on.tooLong(), false),
      ),
    ];
    const earlier = leftAs.get(exercise);
    const state = earlier
      ? EditorState.fromJSON(earlier, { extensions }, KEPT)
      : EditorState.create({ doc: program, extensions });
    const changes = { from: 0, to: state.doc.length, insert: program };
    // It may have been changed meanwhile, by an import or in another tab.
    const isCurrent = state.doc.toString() === program;
    const start = isCurrent ? state : state.update({ changes, annotations: ONE_STEP }).state;
    this.#view = new EditorView({ state: start });
    this.#exercise = exercise;
    this.element = this.#view.dom;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** As one step, which Undo takes back. */
  set text(insert) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    this.#view.dispatch({ changes, annotations: ONE_STEP });
  }

  /** @param {number[]} lines From one, ending with the line at fault. */
  pointAt(lines) {
    const { doc } = this.#view.state;
    const last = lines.at(-1);
    const selection = last ? { anchor: doc.line(Math.min(last, doc.lines)).to } : undefined;
    this.#view.dispatch({ effects: markLines.of(lines), selection, scrollIntoView: !!last });
  }

  /** @param {keyof typeof COMMANDS} command For keyboards that lack the keys. */
  do(command) {
    COMMANDS[command](this.#view);
    this.#view.focus();
  }

  destroy() {
    leftAs.set(this.#exercise, this.#view.state.toJSON(KEPT));
    this.#view.destroy();
  }
}
