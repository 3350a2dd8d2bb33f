// The card about one row of a review: why it got its word, its numbers, and what to do next.

import { confirmed, sayIn } from "../../platform/dialog.js";
import { codePicture, figures } from "../../platform/pieces.js";
import { drawn } from "../../platform/words.js";
import { runInOrder } from "../../engine/commands.js";
import { byId, make } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { go } from "../../router.js";

/** @import { ReviewRow, Split } from "../../messages" */

let thisRow = new AbortController();

/**
 * @param {string} record
 * @param {ReviewRow | undefined} row None until one is chosen.
 * @param {number} index
 */
export function explainRow(record, row, index) {
  thisRow.abort();
  const { signal } = (thisRow = new AbortController());
  byId("review-row").hidden = byId("review-analyse").hidden = !row;
  byId("review-retry").hidden = !row?.can_retry;
  if (!row) return byId("review-why").replaceChildren();
  const { title, why, better, lesson, tiles, in_numbers, splits, analysis } = row;
  const learn = lesson && make("button", { class: "tinted" }, lesson.label);
  if (learn) learn.addEventListener("click", () => go(lesson.route));
  byId("review-why").replaceChildren(
    make("div", { class: "heading" }, make("h3", {}, title), learn),
    make("p", {}, ...drawn(why), " ", ...drawn(better)),
  );
  const groups = splits.length
    ? [...splits.map(split), make("p", { class: "quiet" }, word("groups_key"))]
    : [];
  byId("review-figures").replaceChildren(
    figures(tiles),
    in_numbers && make("p", {}, in_numbers),
    ...groups,
  );
  byId("review-analyse").addEventListener("click", () => go(analysis), { signal });
  byId("review-retry").addEventListener("click", () => tryAgain(record, index), { signal });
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
