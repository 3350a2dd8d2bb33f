// Review: the board again, with a word for each row, and a card about the row that is chosen.

import { openDialog, sayIn } from "../../platform/dialog.js";
import { figures, holes, icon, marks, sizeFor, topRow } from "../../platform/pieces.js";
import { runInBackground } from "../../engine/commands.js";
import { onButton } from "../../board/input/buttons.js";
import { go } from "../../router.js";
import { state } from "../../state.js";
import { all, byId, closest, make, redraw } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { hidePar, offerPar } from "./par.js";
import { explainRow } from "./row.js";

/** @import { Review, ReviewRow } from "../../messages" */

/** @type {{record: string, rows: ReviewRow[]}} Those judged so far. */
let judged = { record: "", rows: [] };

export function start() {
  byId("review-rows").addEventListener("change", explainChosenRow);
  onButton("review", () => openReview(state.view.board.record));
  // Any list of finished games can offer their reviews, as Stats does.
  addEventListener("click", (event) => {
    const record = closest(event, "[data-review]")?.dataset.review;
    if (record) openReview(record);
  });
}

/** @param {string} record */
async function openReview(record) {
  for (const id of ["review-subject", "review-rows", "review-totals"]) byId(id).replaceChildren();
  byId("review-verdict").replaceChildren(make("h3", {}, word("looking")));
  byId("review-board").hidden = byId("review-offer").hidden = true;
  byId("review-numbers", HTMLDetailsElement).open = false;
  explainRow(record, undefined, 0);
  hidePar();
  const signal = openDialog("review");

  for (let row = 1; ; row++) {
    const reply = await runInBackground({ kind: "review", record, row }, signal);
    if (!reply) return;
    const { review } = reply;
    if (!review) return sayIn("review", reply.message);
    drawBoard(review, record);
    if (review.complete) {
      finish(review);
      await offerPar(record, signal);
      return offerALesson(signal);
    }
  }
}

/** @param {AbortSignal} signal */
async function offerALesson(signal) {
  const { offer } = (await runInBackground({ kind: "offer" }, signal)) ?? {};
  if (!offer) return;
  const button = byId("review-offer");
  button.hidden = false;
  button.replaceChildren(
    icon("cap"),
    make("b", {}, offer.label),
    " ",
    make("span", {}, offer.reason),
  );
  button.addEventListener("click", () => go(offer.route), { signal });
}

/**
 * The rows that are not judged yet are drawn too, so that none moves when its word comes.
 * @param {Review} review
 * @param {string} record
 */
function drawBoard({ secret, played, rows }, record) {
  sizeFor(byId("review"), secret.guess.length);
  byId("review").style.setProperty("--reviewed", String(played.length));
  byId("review-board").hidden = false;
  byId("review-secret").setAttribute("aria-label", secret.label);
  redraw(byId("review-secret"), secret, () => [topRow(secret.guess)]);
  if (!byId("review-rows").hasChildNodes()) byId("review-rows").append(...played.map(boardRow));
  judged = { record, rows };
  const places = all("#review-rows label");
  rows.forEach((row, index) => judge(places[index], row));
}

/**
 * @param {import("../../messages").RowView} row
 * @param {number} index
 */
function boardRow({ guess, answer, label }, index) {
  const [exact, partial] = answer ?? [0, 0];
  const radio = { class: "overlaid", type: "radio", name: "reviewed", disabled: true };
  return make(
    "label",
    { class: "row" },
    make("input", radio),
    make("span", { class: "unseen" }, label, " "),
    make("span", { class: "number", "aria-hidden": true }, String(index + 1)),
    holes(guess),
    marks(guess.length, exact, partial),
    make("span", { class: "verdict" }, make("span", { class: "chip" })),
  );
}

/**
 * @param {HTMLElement} place
 * @param {ReviewRow} row
 */
function judge(place, { mark, verdict }) {
  const [radio, chip] = [
    /** @type {HTMLInputElement} */ (place.firstChild),
    all(".chip", place)[0],
  ];
  chip.dataset.mark = mark;
  chip.textContent = verdict;
  radio.disabled = false;
}

function explainChosenRow() {
  const places = all("#review-rows label");
  const index = places.findIndex((place) => place.querySelector(":checked"));
  places.forEach((place, i) => place.classList.toggle("cited", i === index));
  explainRow(judged.record, judged.rows[index], index);
  places[index].scrollIntoView({ block: "nearest" });
}

/** @param {Review} review */
function finish({ title, summary, luck, totals, moment_row }) {
  byId("review-subject").textContent = summary && title;
  byId("review-verdict").replaceChildren(make("h3", {}, summary || title), make("p", {}, luck));
  byId("review-whole").hidden = !totals.length;
  if (totals.length) byId("review-totals").append(figures(totals));
  const radios = /** @type {HTMLInputElement[]} */ (all("#review-rows input"));
  // A row that the player chose meanwhile stays, with whatever is now known of it.
  const chosen = radios.find((radio) => radio.checked) ?? radios[moment_row];
  chosen.checked = true;
  explainChosenRow();
  chosen.focus();
}
