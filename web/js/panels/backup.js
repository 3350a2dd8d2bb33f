// Export and Import, in Settings.

import { openDialog, sayIn } from "../draw/dialog.js";
import { runInOrder } from "../engine/commands.js";
import { byId, make } from "../platform/dom.js";
import { giveFile, textOf } from "../platform/files.js";
import { prerendered, word } from "../platform/prerendered.js";
import { refresh } from "../router.js";

/** @import { ProgramChoice, ProgramClash } from "../protocol" */

export async function exportBackup() {
  const { backup, message } = await runInOrder({ kind: "export" });
  if (!backup) return sayIn("settings", message);
  const isGiven = await giveFile(backup, "application/json");
  sayIn("settings", isGiven ? word("exported", { name: backup.name }) : word("not_exported"));
}

/** @param {File} file */
export async function importBackup(file) {
  if (file.size > prerendered.largest_backup) return sayIn("settings", word("too_large"));
  sayIn("settings", word("importing"));
  const text = await textOf(file);
  if (text === null) return sayIn("settings", word("unreadable_file"));
  let reply = await runInOrder({ kind: "import", text });
  while (reply.clashes) {
    const choices = await choosePrograms(reply.clashes);
    if (!choices) return sayIn("settings", word("not_imported"));
    reply = await runInOrder({ kind: "import", text, choices });
  }
  await refresh();
  sayIn("settings", reply.message);
}

/**
 * @param {ProgramClash[]} clashes
 * @returns {Promise<Record<string, ProgramChoice> | undefined>} Undefined if it was called off.
 */
async function choosePrograms(clashes) {
  const [dialog, form] = [byId("clashes", HTMLDialogElement), byId("clash-form", HTMLFormElement)];
  byId("clash-list").replaceChildren(...clashes.map(clash));
  dialog.returnValue = "";
  const closing = openDialog("clashes");
  await new Promise((resolve) => (closing.onabort = resolve));
  const chosen = /** @type {[string, ProgramChoice][]} */ ([...new FormData(form)]);
  return dialog.returnValue === "import" ? Object.fromEntries(chosen) : undefined;
}

/** @param {ProgramClash} data */
function clash({ record, title, ours, theirs, options }) {
  const choices = options.map(({ value, label }, i) => {
    const radio = make("input", { type: "radio", name: record, value, checked: i === 0 });
    return make("label", {}, radio, make("span", {}, label));
  });
  return make(
    "section",
    { class: "clash" },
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
