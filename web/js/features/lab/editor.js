// CodeMirror, set up for Python.

import * as completing from "@codemirror/autocomplete";
import * as commands from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import {
  closeSearchPanel,
  findNext,
  findPrevious,
  openSearchPanel,
  search,
} from "@codemirror/search";
import { EditorState, Prec } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { marks, setMarks } from "./marks.js";
import { say } from "./parts.js";

/** @import { ExerciseView, Helper, LabWord } from "../../messages" */

const COMMANDS = { indent: commands.indentMore, outdent: commands.indentLess, undo: commands.undo };
const ONE_STEP = commands.isolateHistory.of("full");
const KEPT = { history: commands.historyField };
/* eslint-disable no-restricted-syntax -- These are CodeMirror's names, which no player sees. */
const NOT_NAMES = ["String", "FormatString", "Comment", "PropertyName"];
const [RUN_KEY, FIND_KEY, FIND_AGAIN_KEY] = ["Mod-Enter", "Mod-f", "Mod-g"];
const IN_SEARCH_TOO = "editor search-panel";
/** @type {Record<string, LabWord>} */
const PHRASES = {
  Completions: "completions",
  Find: "find",
  Replace: "replace_with",
  next: "find_next",
  previous: "find_previous",
  replace: "replace",
  "replace all": "replace_all",
  close: "close",
  "current match": "current_match",
  "on line": "on_line",
  "replaced match on line $": "replaced_one",
  "replaced $ matches": "replaced_all",
};
/* eslint-enable no-restricted-syntax */
/** @type {Map<string, unknown>} Each exercise's editor as it was left, so that Undo lasts. */
const leftAs = new Map();

export class Editor {
  /** @type {EditorView} */
  #view;
  #exercise;

  /**
   * @param {ExerciseView} exercise
   * @param {string} program
   * @param {{edited(): void, pasted(): void, tooLong(): void, run(): void}} on
   */
  constructor({ name, longest, helpers }, program, on) {
    const extensions = [
      python(),
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      bracketMatching(),
      indentUnit.of("    "),
      indentOnInput(),
      commands.history(),
      keys(on.run),
      completing.closeBrackets(),
      completion(helpers),
      marks,
      selectDots,
      search({ top: true, literal: true, caseSensitive: true }),
      // The lab opens a dropped file. CodeMirror would put its text in at the pointer.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
      EditorState.phrases.of(
        Object.fromEntries(Object.entries(PHRASES).map(([theirs, ours]) => [theirs, say(ours)])),
      ),
      EditorView.cspNonce.of(document.documentElement.dataset.version ?? ""),
      EditorView.contentAttributes.of({
        "aria-label": say("program"),
        "aria-describedby": "editor-keys",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) on.edited();
        if (docChanged && transactions.some(isAPaste)) on.pasted();
      }),
      EditorState.changeFilter.of(
        ({ newDoc }) => newDoc.length <= longest || (on.tooLong(), false),
      ),
    ];
    const earlier = leftAs.get(name);
    const state = earlier
      ? EditorState.fromJSON(earlier, { extensions }, KEPT)
      : EditorState.create({ doc: program, extensions });
    const changes = { from: 0, to: state.doc.length, insert: program };
    // It may have been changed meanwhile, by an import or in another tab.
    const isCurrent = state.doc.toString() === program;
    const start = isCurrent ? state : state.update({ changes, annotations: ONE_STEP }).state;
    this.#view = new EditorView({ state: start });
    this.#exercise = name;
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

  /** @param {string} text Nearly the same program, so the cursor stays before the same text. */
  mend(text) {
    const { doc, selection } = this.#view.state;
    this.text = text;
    const anchor = Math.max(0, this.#view.state.doc.length - (doc.length - selection.main.head));
    this.#view.dispatch({ selection: { anchor } });
  }

  /** @param {import("./marks.js").Marks} wanted */
  pointAt(wanted) {
    const view = this.#view;
    view.dispatch({ effects: setMarks.of(wanted) });
    const number = wanted.lit ?? wanted.faults?.at(-1) ?? wanted.character?.line;
    if (!number) return;
    // Only the editor scrolls. On a phone the page must stay on the result.
    const { doc } = view.state;
    const { top } = view.lineBlockAt(doc.line(Math.min(number, doc.lines)).from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    const isInView = top >= scrollTop && top < scrollTop + clientHeight * 0.8;
    if (!isInView) view.scrollDOM.scrollTop = top - clientHeight / 3;
  }

  /** @param {keyof typeof COMMANDS} command For keyboards that lack the keys. */
  do(command) {
    COMMANDS[command](this.#view);
    this.#view.focus();
  }

  /** @param {string} character As if its key were pressed. */
  type(character) {
    const { state } = this.#view;
    const plainly = state.update(state.replaceSelection(character), { userEvent: "input.type" });
    this.#view.dispatch(completing.insertBracket(state, character) ?? plainly);
    this.#view.focus();
  }

  find() {
    openSearchPanel(this.#view);
  }

  destroy() {
    leftAs.set(this.#exercise, this.#view.state.toJSON(KEPT));
    this.#view.destroy();
  }
}

/** @param {import("@codemirror/state").Transaction} change */
const isAPaste = (change) => change.isUserEvent("input.paste") || change.isUserEvent("input.drop");

/** A click on a starter's `...` selects it, so that typing replaces it. */
const selectDots = EditorState.transactionFilter.of((change) => {
  const { head, empty } = change.newSelection.main;
  if (!empty || !change.isUserEvent("select.pointer")) return change;
  const { text, to } = change.newDoc.lineAt(head);
  const isOnDots = /^\s*(return )?\.\.\.$/.test(text) && head >= to - 3;
  return isOnDots ? [change, { selection: { anchor: to - 3, head: to } }] : change;
});

/** @param {() => void} run */
function keys(run) {
  // CodeMirror's own way out lasts two seconds, and not at all while text is selected.
  const leave = (/** @type {EditorView} */ view) => {
    completing.closeCompletion(view);
    view.setTabFocusMode(true);
    return true;
  };
  /** @type {(event: Event, view: EditorView) => void} */
  const stay = (_event, view) => view.setTabFocusMode(false);
  return [
    Prec.highest(
      keymap.of([
        { key: RUN_KEY, run: () => (run(), true) },
        { key: FIND_KEY, run: openSearchPanel, scope: IN_SEARCH_TOO },
        { key: FIND_AGAIN_KEY, run: findNext, shift: findPrevious, scope: IN_SEARCH_TOO },
        { key: "Escape", run: closeSearchPanel, scope: IN_SEARCH_TOO },
        { key: "Escape", run: leave },
        { key: "Tab", run: takeCompletion },
      ]),
    ),
    keymap.of([
      commands.indentWithTab,
      ...completing.closeBracketsKeymap,
      ...commands.defaultKeymap,
      ...commands.historyKeymap,
    ]),
    EditorView.domEventObservers({ blur: stay, input: stay, pointerdown: stay }),
  ];
}

/**
 * None is chosen at first, so that Enter after a name still starts a new line.
 * @param {Helper[]} helpers
 */
function completion(helpers) {
  const ours = helpers.map(({ program, detail }) => ({
    label: program.split("(")[0],
    displayLabel: program,
    detail,
    boost: 9,
  }));
  const source = completing.ifNotIn(NOT_NAMES, completing.completeFromList(ours));
  return [
    pythonLanguage.data.of({ autocomplete: source }),
    completing.autocompletion({
      selectOnOpen: false,
      filterStrict: true,
      icons: false,
      interactionDelay: 0,
    }),
  ];
}

/** @param {EditorView} view */
function takeCompletion(view) {
  if (!completing.selectedCompletion(view.state)) completing.moveCompletionSelection(true)(view);
  return completing.acceptCompletion(view);
}
