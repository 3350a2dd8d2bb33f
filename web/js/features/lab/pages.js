// The lab: its list of pages, and whichever page the address names.

import { runInBackground } from "../../engine/commands.js";
import { all, byId, make, redraw } from "../../platform/dom.js";
import { onPicked } from "../../platform/pickers.js";
import { icon } from "../../platform/pieces.js";
import { word } from "../../platform/prerendered.js";
import { go } from "../../router.js";
import { state, turn } from "../../state.js";
import { openExercise } from "./exercise.js";
import { guidePage, handoutPage, openPaper } from "./paper.js";
import { learnWords } from "./parts.js";

/** @import { Choice, LabPage } from "../../messages" */

const list = make("select", { class: "overlaid" });
const chosenName = make("span", { "aria-hidden": true });
const pagePicker = make("span", { class: "picker lab-pages" }, list, chosenName, icon("chevron"));

/** Ends when the page on show is left. */
let visit = new AbortController();
/** So that the list leads back to the same sheet or board. */
const lastVisited = new Map();
let shownRoute = "";
/** @type {((page: LabPage) => void) | undefined} For news from a run, an import or another tab. */
let catchUp;

onPicked(list, (route) => go(lastVisited.get(route) ?? route));
for (const event of ["change", "keyup", "blur"])
  list.addEventListener(event, () => setTimeout(showChosenName));

/** @param {string} route */
const isASheet = (route) => route.startsWith("lab/paper/");

export async function follow() {
  const { screen: view, isOpening } = state;
  byId("app").classList.toggle("in-lab", view.feature === "lab");
  if (view.feature !== "lab") pagePicker.remove();
  // One sheet follows another under the same controls, which may be in the middle of a click.
  const isNextSheet = view.route !== shownRoute && [view.route, shownRoute].every(isASheet);
  const staysOpen = view.route === shownRoute || (isNextSheet && catchUp);
  if (!staysOpen || view.feature !== "lab") leave();
  const isUpToDate = shownRoute && (!catchUp || (isASheet(shownRoute) && !isNextSheet));
  if (view.feature !== "lab" || isOpening || isUpToDate) return;
  const isNew = !shownRoute;
  const { signal } = visit;
  shownRoute = view.route;
  const { lab: page } = (await runInBackground({ kind: "lab", at: turn() }, signal)) ?? {};
  if (!page || signal.aborted || view.route !== shownRoute) return;
  learnWords(page.words);
  lastVisited.set(page.pages.chosen, view.address);
  document.title = word("window_title", { title: page.title });
  drawPicker(page.pages);
  if (isNew) open(page, signal);
  else catchUp?.(page);
}

function leave() {
  visit.abort();
  visit = new AbortController();
  shownRoute = "";
  catchUp = undefined;
  for (const page of all(".lab-page")) {
    // Within the lab it stays in sight until the next is ready.
    if (state.screen.feature === "lab") page.inert = true;
    else page.remove();
  }
}

/**
 * @param {LabPage} page
 * @param {AbortSignal} signal
 */
function open({ title, exercise, guide, handout, paper }, signal) {
  const status = byId("status");
  const body = make("div", { class: `lab-page ${exercise ? "exercise" : "document"}` });
  byId("lab").replaceChildren(status, body);
  if (exercise) catchUp = openExercise(body, title, exercise, signal);
  if (guide) body.append(status, ...guidePage(title, guide));
  if (handout) body.append(status, ...handoutPage(handout));
  if (paper) catchUp = openPaper(body, paper, status);
  byId("lab").focus({ preventScroll: true });
  byId("lab").scrollTop = 0;
}

/** @param {Choice} pages */
function drawPicker({ label, chosen, options }) {
  list.setAttribute("aria-label", label);
  redraw(list, options, () => options.map(({ value, label }) => make("option", { value }, label)));
  list.value = chosen;
  showChosenName();
  if (!pagePicker.isConnected) byId("title").after(pagePicker);
}

function showChosenName() {
  chosenName.textContent = list.selectedOptions[0]?.text ?? "";
}
