// Draw what stands round the coach's sentence: an ending, a suggestion, earlier hints, a choice.

import { all, byId, make, redraw } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { chart, codePicture, curve } from "../../platform/pieces.js";
import { drawn } from "../../platform/words.js";
import { openPane } from "../../state.js";
import { needsRoom } from "./header.js";
import { hintOnShow } from "./hint.js";

/** @import { Choice, Words } from "../../messages" */
/** @import { State } from "../../state.js" */

/** @param {State} state */
export function drawCoach(state) {
  const { view, walk, room } = state;
  const { suggestion, clues, links, ending } = view.coach;
  drawEnding(state);
  redraw(byId("instruction"), view.coach.instruction, () => drawn(view.coach.instruction));
  const hasMoreThanASentence = !!(hintOnShow(state) || ending);
  const hasRoomToFill =
    room === "wide" ||
    (room === "sideways" && !openPane()) ||
    byId("app").matches(".tiny, .short.ended");
  const isACard = view.board.is_shown && (hasMoreThanASentence || view.coach.leads);
  const isAlone = !openPane() && !hintOnShow(state);
  byId("coach").classList.toggle("card", isACard);
  byId("app").classList.toggle("roomy", hasRoomToFill && isAlone);

  // While the status only speaks, as when a note is marked, a sentence still stands in its place.
  const isAboutNotes = openPane() === "notes" && view.coach.pane_opens !== "always";
  const standing = isAboutNotes ? [word("notes_help")] : view.note;
  byId("standing").hidden = hasMoreThanASentence || state.status.message.length > 0;
  redraw(byId("standing"), standing, () => drawn(standing));

  const use = byId("use-suggestion");
  use.hidden = !suggestion || !!walk;
  use.dataset.copy = suggestion;
  use.setAttribute("aria-label", word("use_guess"));
  redraw(use, suggestion, () => [
    word("use"),
    codePicture({ guess: suggestion, label: word("use_guess") }),
  ]);

  byId("clues").hidden = !clues.length;
  redraw(byId("clue-list"), clues, () => clues.toReversed().map(paragraph));
  redraw(byId("links"), links, () =>
    links.map(({ route, label }) => make("a", { class: "button", href: `#/${route}` }, label)),
  );
  drawChoice(view.board.choice);
}

/** @param {Words} words */
const paragraph = (words) => make("p", {}, ...drawn(words));

/** @param {State} state */
function drawEnding({ view, walk, judgement }) {
  const ending = walk ? null : view.coach.ending;
  byId("app").dataset.outcome = view.board.outcome;
  byId("app").classList.toggle("ended", !!ending);
  byId("app").classList.toggle("charted", !!ending?.curve);
  byId("ending").hidden = !ending;
  drawVerdicts(ending ? judgement : undefined);
  if (!ending) return;
  byId("seal").classList.toggle("open", view.board.outcome === "won");
  byId("ending-title").textContent = ending.title;
  byId("ending-help").textContent = ending.help;
  byId("ending-help").classList.toggle("miss", ending.is_a_miss);
  byId("judgement").hidden = !view.actions.includes("judge");
  redraw(byId("judgement"), judgement ?? null, () =>
    judgement ? [make("b", {}, judgement.play), " ", judgement.luck] : [],
  );
  redraw(byId("ending-lines"), ending.lines, () => ending.lines.map(paragraph));
  redraw(byId("ending-chart"), [ending.chart, ending.curve], () => [
    ending.chart && chart(ending.chart),
    ending.curve && curve(ending.curve),
  ]);
  byId("ending-more").textContent = ending.more;
}

/** @param {State["judgement"]} judgement */
function drawVerdicts(judgement) {
  byId("board").classList.toggle("judged", !!judgement);
  all("#played .verdict").forEach((place, index) => {
    const row = judgement?.rows[index];
    redraw(place, row ?? null, () => [
      row && make("span", { class: "chip", "data-mark": row.mark }, row.word),
    ]);
  });
}

/** @param {Choice | null} offered */
function drawChoice(offered) {
  const choice = offered && needsRoom(offered) ? offered : null;
  redraw(byId("choice"), choice?.options ?? [], () => [choice && options(choice)]);
  for (const input of /** @type {HTMLInputElement[]} */ (all("#choice input"))) {
    input.checked = input.value === choice?.chosen;
  }
}

/** @param {Choice} choice */
function options({ label, options }) {
  return make(
    "div",
    { class: "segments stacked", role: "radiogroup", "aria-label": label },
    ...options.map(({ value, label, detail }) =>
      make(
        "label",
        {},
        make("input", { type: "radio", name: "choice", value }),
        make("span", {}, label, detail && make("small", {}, ` ${detail}`)),
      ),
    ),
  );
}
