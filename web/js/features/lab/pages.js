// The lab: its tabs, and whichever page the address names.

import { runInBackground } from "../../engine/commands.js";
import { all, byId, make, redraw } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { state, turn } from "../../state.js";
import { openExercise } from "./exercise.js";
import { guidePage, openPaper } from "./paper.js";
import { learnWords, say } from "./parts.js";

/** @import { LabPage, LabTab } from "../../messages" */

const FOR_TEACHERS = 2;

const tabs = make("nav", { class: "lab-tabs" });
/** Ends when the page on show is left. */
let visit = new AbortController();
/** So that a tab leads back to the same sheet or board. */
const lastVisited = new Map();
let shownRoute = "";
/** @type {((page: LabPage) => void) | undefined} For news from a run, an import or another tab. */
let catchUp;

/** @param {string} route */
const isASheet = (route) => route.startsWith("lab/paper/");

export async function follow() {
  const { view, isOpening } = state;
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
  lastVisited.set(page.tabs.find((each) => each.is_current)?.route, view.address);
  document.title = word("window_title", { title: page.title });
  tabs.setAttribute("aria-label", say("pages"));
  redraw(tabs, page.tabs, () =>
    // In two groups, so that a narrow screen breaks the line between them.
    [page.tabs.slice(0, -FOR_TEACHERS), page.tabs.slice(-FOR_TEACHERS)].map((group) =>
      make("div", {}, ...group.map(tab)),
    ),
  );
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
    if (state.view.feature === "lab") page.inert = true;
    else page.remove();
  }
}

/**
 * @param {LabPage} page
 * @param {AbortSignal} signal
 */
function open({ title, exercise, guide, paper }, signal) {
  const status = byId("status");
  const body = make("div", { class: `lab-page ${exercise ? "exercise" : "document"}` });
  if (exercise) catchUp = openExercise(body, title, exercise, signal);
  if (guide) body.append(status, ...guidePage(title, guide));
  if (paper) catchUp = openPaper(body, paper, status);
  byId("lab").replaceChildren(tabs, body);
  byId("lab").focus({ preventScroll: true });
  byId("lab").scrollTop = 0;
}

/** @param {LabTab} data */
function tab({ label, name, route, is_current, is_passed }) {
  const spoken = is_passed ? say("passed", { name }) : name;
  const attributes = {
    href: `#/${lastVisited.get(route) ?? route}`,
    "aria-label": spoken,
    title: spoken,
  };
  const marks = { "aria-current": is_current && "page", class: is_passed && "passed" };
  return make("a", { ...attributes, ...marks }, label);
}
