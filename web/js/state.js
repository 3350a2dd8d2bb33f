// The page's state. Only this module changes it, and whoever subscribes is told when it has.

import { codeOf, draftOf, emptyPad, handedBack, isFull } from "./board/draft.js";
import { showAddress } from "./platform/history.js";
import { prerendered } from "./platform/prerendered.js";
import { rememberDraft, rememberedDraft, rememberView } from "./platform/remembered.js";

/** @import { Judgement, Reply, Screen, Turn, View, WalkStep, Words } from "./messages" */
/** @import { Draft, Pad } from "./board/draft.js" */

/**
 * @typedef {object} Status
 * @property {Words} message
 * @property {string} [aloud] Only for a screen reader.
 * @property {boolean} [refused]
 * @property {number[]} [highlight] By default, the rows that the view points to.
 * @property {boolean} [showsMarks] Whether those rows show how each peg scored.
 * @property {boolean} [isAboutDraft] So that it goes when the draft row changes.
 *
 * @typedef {object} State
 * @property {Screen} screen The engine's latest view.
 * @property {View} view The same, if that has a board. Otherwise one of no game, which is not drawn.
 * @property {Status} status
 * @property {Draft} draft
 * @property {Pad | null} pad
 * @property {number | undefined} changedRow The row that the draft will replace.
 * @property {boolean} isPaneOpen On a screen where panes wait behind a button.
 * @property {"small" | "tall" | "sideways" | "wide"} room
 * @property {boolean} isHintClosed
 * @property {{steps: WalkStep[], index: number} | null} walk A solution being stepped through.
 * @property {Judgement | undefined} judgement Of a finished game, once it has come.
 * @property {boolean} isWaiting For the answer to a Check.
 * @property {boolean} isOpening Until the engine has answered for the address in the URL.
 * @property {boolean} isAway While another game is being opened and this one is only on show.
 * @property {AbortController} thisTurn Calls off slow work once the game has moved on.
 */

const blank = /** @type {View} */ (prerendered.blank_views[prerendered.default_route]);
const NO_GAME = { ...blank, route: "", actions: [] };

/** @type {State} */
const current = {
  screen: blank,
  view: blank,
  status: { message: [] },
  draft: draftOf(""),
  pad: null,
  changedRow: undefined,
  isPaneOpen: false,
  room: "small",
  isHintClosed: false,
  walk: null,
  judgement: undefined,
  isWaiting: false,
  isOpening: false,
  isAway: false,
  thisTurn: new AbortController(),
};

/** @type {Readonly<State>} */
export const state = current;

/** @type {Map<string, boolean>} By game, whether its pane was open when the player left it. */
const panesLeft = new Map();

/** @type {((before: State) => void)[]} */
const listeners = [];

/** @param {(before: State) => void} listener */
export const subscribe = (listener) => listeners.push(listener);

/** @param {Partial<State>} changes */
export function update(changes) {
  const before = { ...current };
  Object.assign(current, changes);
  for (const listener of listeners) listener(before);
}

/** @returns {Turn} */
export function turn() {
  const { route, address, game, turn } = state.screen;
  return { route, address, game, turn };
}

/** Such as "notes". Empty for none. */
export const openPane = () =>
  state.isPaneOpen || state.room === "wide" ? state.view.coach.pane : "";

/** @param {View} view */
export const usualPad = (view) =>
  view.board.input === "answer" ? emptyPad(view.board.rows.length - 1) : null;

/** @param {Screen} view */
export const noteOf = (view) => ({
  message: view.coach?.hint && !state.isHintClosed ? [] : view.note,
});

/**
 * @param {Screen} view
 * @returns {view is View}
 */
export const hasABoard = (view) => !!view.board;

/**
 * A board drawn before the engine started has no id, and becomes the first game it is sent.
 * @param {View} before
 * @param {View} view
 */
export const isSameGame = (before, view) =>
  before.route === view.route && [view.game, ""].includes(before.game);

/**
 * Begin to open a game, with a view that the engine's will replace.
 * @param {Screen} view
 */
export function preview(view) {
  const status = { message: view.coach?.hint ? [] : view.note };
  update({ ...changesFor(view), status, isOpening: true, isAway: false });
}

/**
 * @param {Reply} reply
 * @param {Partial<State>} [more] Changed at the same moment.
 */
export function show({ view, message, aloud, refused, highlight, walk }, more = {}) {
  const changes = view ? changesFor(view) : {};
  // A view that only confirms what is on show must not talk over the last message.
  const isNews =
    view && (changes.thisTurn || JSON.stringify(view.note) !== JSON.stringify(state.screen.note));
  if (message || aloud || isNews) {
    const { message: usual } = noteOf(view ?? state.screen);
    changes.status = { message: message ?? usual, aloud, refused, highlight };
  }
  if (walk) Object.assign(changes, walkTo(walk, 0));
  update({ ...changes, ...more });
  if (!view) return;
  // The view is only a copy, and must not hold up the answer.
  requestAnimationFrame(() => setTimeout(rememberView, 0, view));
  if (!state.isOpening) showAddress(view.address);
  if (hasABoard(view) && state.changedRow === undefined) rememberDraft(view, codeOf(state.draft));
}

/** @param {View} view */
export const emptyDraft = (view) => draftOf("0".repeat(view.board.size.pegs));

/** @param {View} view */
export function savedDraft(view) {
  const pegs = rememberedDraft(view);
  const draft = pegs ? draftOf(pegs) : emptyDraft(view);
  return isFull(draft) ? handedBack(draft) : draft;
}

/**
 * @param {WalkStep[]} steps
 * @param {number} index
 * @returns {Partial<State>}
 */
export const walkTo = (steps, index) => ({
  walk: { steps, index },
  status: { message: [], aloud: steps[index].spoken },
});

/**
 * @param {Screen} screen
 * @returns {Partial<State>}
 */
function changesFor(screen) {
  if (hasABoard(screen)) return { screen, ...changesOnTheBoard(screen) };
  return screen.route === state.screen.route ? { screen } : { screen, ...newTurn(NO_GAME) };
}

/**
 * @param {View} view
 * @returns {Partial<State>}
 */
function changesOnTheBoard(view) {
  const before = state.view;
  const isSameTurn = before.turn === view.turn && before.board.outcome === view.board.outcome;
  if (isSameGame(before, view) && isSameTurn && state.draft.pegs.length) {
    // An import or another tab may have put pegs in the row.
    const pegs = state.changedRow === undefined && rememberedDraft(view);
    return pegs && pegs !== codeOf(state.draft) ? { view, draft: savedDraft(view) } : { view };
  }
  return newTurn(view);
}

/**
 * @param {View} view
 * @returns {Partial<State>}
 */
function newTurn(view) {
  // Given no reason, it would make an error, whose stack trace can cost a second parse of main.js.
  state.thisTurn.abort("moved on");
  if (state.view.game && view.game !== state.view.game)
    panesLeft.set(state.view.game, state.isPaneOpen);
  return {
    view,
    draft: savedDraft(view),
    pad: usualPad(view),
    changedRow: undefined,
    isPaneOpen: opensWithItsPane(view, state.view),
    isHintClosed: false,
    walk: null,
    judgement: undefined,
    thisTurn: new AbortController(),
  };
}

/**
 * @param {View} view At a new turn.
 * @param {View} before
 */
function opensWithItsPane(view, before) {
  const { pane, pane_opens } = view.coach;
  if (pane_opens === "always") return true;
  if (view.route === before.route && pane === before.coach.pane) return state.isPaneOpen;
  return panesLeft.get(view.game) ?? (pane_opens === "if there is room" && state.room === "tall");
}
