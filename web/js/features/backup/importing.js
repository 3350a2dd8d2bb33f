// Import: whose file it is, which of two programs to have, and then the report.

import { runInOrder } from "../../engine/commands.js";
import { answerTo, closed, openDialog } from "../../platform/dialog.js";
import { byId, make } from "../../platform/dom.js";
import { textOf } from "../../platform/files.js";
import { announcePlayers, switchTo } from "../../platform/players.js";
import { prerendered, word } from "../../platform/prerendered.js";
import { keeperOf, ownShelf } from "../../platform/storage.js";
import { plain } from "../../platform/words.js";
import { refresh } from "../../router.js";

/** @import { Conflict, PageWord } from "../../messages" */

/** @type {import("../../platform/files.js").TakeBackup} */
export async function importBackup(file, report, theirShelf) {
  const giveUp = (/** @type {PageWord} */ why) => (report(word(why)), false);
  if (file.size > prerendered.largest_backup) return giveUp("too_large");
  report(word("importing"));
  const text = await textOf(file);
  if (text === null) return giveUp("unreadable_file");
  let shelf = theirShelf ?? ownShelf;
  const send = (/** @type {object} */ agreed) =>
    runInOrder({ kind: "import", text, ...agreed }, keeperOf(shelf));
  let reply = await send(theirShelf === undefined ? {} : { whose: "these records" });
  if (reply.whose) {
    const answer = await answerTo(reply.whose);
    if (!answer) return giveUp("not_imported");
    reply = answer === "yes" ? await send({ whose: "someone else" }) : {};
    shelf = reply.their_shelf ?? shelf;
    if (!reply.refused) reply = await send({ whose: "these records" });
  }
  while (reply.conflicts) {
    const choices = await choose(reply.conflicts);
    if (!choices) return giveUp("not_imported");
    reply = await send({ whose: "these records", choices });
  }
  await refresh();
  announcePlayers();
  report(reply.message);
  const isSomeoneElses = theirShelf === undefined && shelf !== ownShelf;
  if (isSomeoneElses && !reply.refused) switchTo(shelf, plain(reply.message ?? []));
  return !reply.refused;
}

/**
 * @param {Conflict[]} conflicts
 * @returns {Promise<Record<string, string> | undefined>} Undefined if it was called off.
 */
async function choose(conflicts) {
  const [dialog, form] = [
    byId("conflicts", HTMLDialogElement),
    byId("conflict-form", HTMLFormElement),
  ];
  byId("conflict-list").replaceChildren(...conflicts.map(conflict));
  dialog.returnValue = "";
  await closed(openDialog("conflicts"));
  const chosen = /** @type {[string, string][]} */ ([...new FormData(form)]);
  return dialog.returnValue === "import" ? Object.fromEntries(chosen) : undefined;
}

/** @param {Conflict} data */
function conflict({ record, title, ours, theirs, options }) {
  // None is chosen beforehand, since either may be the newer.
  const choices = Object.entries(options).map(([value, label]) => {
    const radio = make("input", { type: "radio", name: record, value, required: true });
    return make("label", {}, radio, make("span", {}, label));
  });
  return make(
    "section",
    { class: "conflict" },
    make("h3", {}, title),
    make(
      "div",
      { class: "listings" },
      listing(word("mine"), ours),
      listing(word("theirs"), theirs),
    ),
    make("div", { class: "segments", role: "radiogroup", "aria-label": title }, ...choices),
  );
}

/**
 * @param {string} whose
 * @param {string} program
 */
const listing = (whose, program) =>
  make(
    "figure",
    {},
    make("figcaption", {}, whose),
    make("pre", { dir: "ltr", tabindex: 0, role: "group", "aria-label": whose }, program),
  );
