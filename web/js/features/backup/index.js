// Export and Import, in Settings.

import { openDialog, sayIn } from "../../platform/dialog.js";
import { runInOrder } from "../../engine/commands.js";
import { byId, make } from "../../platform/dom.js";
import { giveFile, onFilePicked, textOf } from "../../platform/files.js";
import { prerendered, word } from "../../platform/prerendered.js";
import { refresh } from "../../router.js";

/** @import { Conflict } from "../../messages" */

export function start() {
  const picker = byId("import-file", HTMLInputElement);
  byId("export").onclick = exportBackup;
  byId("import").onclick = () => picker.click();
  onFilePicked(picker, importBackup);
}

async function exportBackup() {
  const { backup, message } = await runInOrder({ kind: "export" });
  if (!backup) return sayIn("settings", message);
  const isGiven = await giveFile(backup, "application/json");
  sayIn("settings", isGiven ? word("exported", { name: backup.name }) : word("not_exported"));
}

/** @param {File} file */
async function importBackup(file) {
  if (file.size > prerendered.largest_backup) return sayIn("settings", word("too_large"));
  sayIn("settings", word("importing"));
  const text = await textOf(file);
  if (text === null) return sayIn("settings", word("unreadable_file"));
  let reply = await runInOrder({ kind: "import", text });
  while (reply.conflicts) {
    const choices = await choose(reply.conflicts);
    if (!choices) return sayIn("settings", word("not_imported"));
    reply = await runInOrder({ kind: "import", text, choices });
  }
  await refresh();
  sayIn("settings", reply.message);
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
  const closing = openDialog("conflicts");
  await new Promise((resolve) => (closing.onabort = resolve));
  const chosen = /** @type {[string, string][]} */ ([...new FormData(form)]);
  return dialog.returnValue === "import" ? Object.fromEntries(chosen) : undefined;
}

/** @param {Conflict} data */
function conflict({ record, title, ours, theirs, options }) {
  const choices = Object.entries(options).map(([value, label], i) => {
    const radio = make("input", { type: "radio", name: record, value, checked: i === 0 });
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
