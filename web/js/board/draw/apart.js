// A few codes left, each with the answer that it would give a guess.

import { all, byId, make, redraw } from "../../platform/dom.js";
import { answerParts, holes } from "../../platform/pieces.js";
import { drawn } from "../../platform/words.js";
import { hintOnShow } from "./hint.js";

/** @param {import("../../state.js").State} state */
export function drawApart(state) {
  const { apart } = state.view.coach;
  byId("apart").hidden = !apart;
  byId("app").classList.toggle("telling-apart", !!apart);
  if (!apart) return;
  byId("app").style.setProperty("--codes", String(apart.codes.length));
  redraw(byId("apart-title"), apart.title, () => drawn(apart.title));
  const isLit = !!hintOnShow(state);
  redraw(byId("apart-codes"), [apart.codes, isLit], () =>
    apart.codes.map((each) => codeLeft(each, isLit)),
  );
}

/**
 * @param {import("../../messages").CodeLeft} item
 * @param {boolean} isLit
 */
function codeLeft({ code, is_in_a_clash, lit }, isLit) {
  const pegs = holes(code.guess);
  for (const hole of isLit ? lit : []) all(":scope > *", pegs)[hole].dataset.lit = "open";
  return make(
    "li",
    { class: is_in_a_clash && "clash" },
    make("span", { class: "unseen" }, code.label),
    pegs,
    make("span", { class: "answer" }, ...answerParts(code.guess.length, code.answer)),
  );
}
