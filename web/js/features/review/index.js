// Review, filled in row by row. A row opens to say why it got its mark.

import { confirmed, openDialog, sayIn } from "../../platform/dialog.js";
import { codePicture, figures, rowPicture } from "../../platform/pieces.js";
import { drawn } from "../../platform/words.js";
import { runInBackground, runInOrder } from "../../engine/commands.js";
import { onButton } from "../../board/input/buttons.js";
import { state } from "../../state.js";
import { all, byId, closest, make } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { go } from "../../router.js";

/** @import { Review, ReviewRow, Split } from "../../messages" */

export function start() {
  onButton("review", () => openReview(state.view.board.record));
  // Any list of finished games can offer their reviews, as Stats does.
  addEventListener("click", (event) => {
    const record = closest(event, "[data-review]")?.dataset.review;
    if (record) openReview(record);
  });
}

/** @param {string} record */
async function openReview(record) {
  const rows = byId("review-rows");
  for (const part of [rows, byId("review-subject"), byId("review-totals")]) part.replaceChildren();
  const signal = openDialog("review");
  sayIn("review", word("looking"));

  for (let row = 1; ; row++) {
    const reply = await runInBackground({ kind: "review", record, row }, signal);
    if (!reply) return;
    const { review } = reply;
    if (!review) return sayIn("review", reply.message);
    byId("review-subject").replaceChildren(make("b", {}, review.title), codePicture(review.secret));
    const shown = rows.childElementCount;
    rows.append(...review.rows.slice(shown).map((each, i) => entry(each, record, shown + i)));
    if (review.complete) return finish(review);
  }
}

/** @param {Review} review */
function finish({ totals, moment, moment_row }) {
  if (totals.length) byId("review-totals").append(figures(totals));
  sayIn("review", moment);
  all("#review-rows details")[moment_row ?? -1]?.classList.add("moment");
}

/**
 * @param {ReviewRow} shown
 * @param {string} record
 * @param {number} index
 */
function entry(
  { row, mark, verdict, tiles, why, splits, lesson, can_retry, analysis },
  record,
  index,
) {
  const retry = make("button", {}, word("try_again"));
  retry.onclick = () => tryAgain(record, index);
  const analyse = make("button", {}, word("analyse_row"));
  analyse.onclick = () => go(analysis);
  const learn = lesson && make("button", {}, lesson.label);
  if (learn) learn.onclick = () => go(lesson.route);
  const badge = make("span", { class: "verdict", "data-mark": mark }, verdict);
  return make(
    "details",
    {},
    make("summary", {}, rowPicture(row, index), badge),
    make(
      "div",
      { class: "opened" },
      why.length > 0 && make("p", {}, ...drawn(why)),
      ...splits.map(split),
      splits.length > 0 && make("p", { class: "quiet" }, word("groups_key")),
      figures(tiles),
      make("div", { class: "inline" }, can_retry && retry, analyse, learn),
    ),
  );
}

/**
 * The codes left as one strip, cut into a guess's groups.
 * @param {Split} split
 */
function split({ title, code, sizes, caption }) {
  const groups = sizes.map((size) => {
    const group = make("i");
    group.style.flexGrow = String(size);
    return group;
  });
  return make(
    "figure",
    { class: "split" },
    make("figcaption", {}, make("b", {}, title), codePicture(code), make("span", {}, caption)),
    make("div", {}, ...groups),
  );
}

/**
 * @param {string} record
 * @param {number} row
 */
async function tryAgain(record, row) {
  const command = { kind: /** @type {const} */ ("retry"), record, row };
  let reply = await runInOrder(command);
  if (reply.confirm) {
    if (!(await confirmed(reply.confirm))) return;
    reply = await runInOrder({ ...command, confirmed: true });
  }
  if (reply.go) go(reply.go);
  else sayIn("review", reply.message);
}
