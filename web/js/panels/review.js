// Review, filled in row by row.

import { byId, make } from "../dom.js";
import { ask, send } from "../engine.js";
import { chart, codePicture, figures, rowPicture, tallest } from "../pieces.js";
import { go } from "../router.js";
import { confirmed, openDialog, sayIn } from "../dialog.js";

/** @param {string} record */
export async function openReview(record) {
  const rows = byId("review-rows");
  for (const part of [rows, byId("review-subject"), byId("review-steps")]) part.replaceChildren();
  const signal = openDialog("review");
  sayIn("review", "Looking at each row…");

  for (let row = 1; ; row++) {
    const reply = await ask({ kind: "review", record, row }, signal);
    if (!reply) return;
    const { review } = reply;
    if (!review) return sayIn("review", reply.message);
    byId("review-subject").replaceChildren(make("b", {}, review.title), codePicture(review.secret));
    rows.append(...review.rows.slice(row - 1).map((shown) => article(shown, record, row - 1)));
    if (review.complete) return finish(review);
  }
}

/** @param {import("../protocol").Review} review */
function finish({ summary, steps }) {
  byId("review-summary").textContent = summary;
  const items = steps.map((step) => make("li", {}, step));
  if (items.length) byId("review-steps").append(make("ol", {}, ...items));
}

/**
 * @param {import("../protocol").ReviewRow} shown
 * @param {string} record
 * @param {number} index
 */
function article({ row, tiles, sentence, chart: groups, best, codes }, record, index) {
  const top = tallest([...groups.bars, ...(best?.chart.bars ?? [])]);
  const retry = make("button", {}, "Try again from here");
  retry.onclick = async () => {
    const command = { kind: /** @type {const} */ ("retry"), record, row: index };
    let reply = await send(command);
    if (reply.confirm) {
      const { question, consequence, verb } = reply.confirm;
      if (!(await confirmed(question, consequence, verb))) return;
      reply = await send({ ...command, confirmed: true });
    }
    if (reply.go) go(reply.go);
    else sayIn("review", reply.message);
  };
  const left = make("span", { class: "quiet" }, "Codes left");
  return make(
    "article",
    { "aria-label": `Row ${index + 1}` },
    make("div", { class: "slab" }, rowPicture(row, index)),
    figures(tiles),
    sentence && make("p", {}, sentence),
    make(
      "div",
      { class: "versus" },
      chart(groups, { top }),
      best && chart(best.chart, { top, extra: codePicture(best.code) }),
    ),
    codes.length > 0 && make("p", { class: "codes" }, left, ...codes.map(codePicture)),
    sentence && retry,
  );
}
