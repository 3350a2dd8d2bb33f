// Export and Import, in Settings.

import { sayIn } from "../../platform/dialog.js";
import { runInOrder } from "../../engine/commands.js";
import { all, byId } from "../../platform/dom.js";
import { giveFile, onBackupOffered, onFilePicked } from "../../platform/files.js";
import { word } from "../../platform/prerendered.js";
import { notify } from "../../platform/status.js";
import { offerToKeepWork } from "./keeping.js";

export function start() {
  const picker = byId("import-file", HTMLInputElement);
  byId("export").addEventListener("click", () => exportBackup("backup-said"));
  byId("export-to-keep").addEventListener("click", () => exportBackup("keeping"));
  byId("import").addEventListener("click", () => picker.click());
  onFilePicked(picker, importInSettings);
  onBackupOffered(importFile);
  offerToKeepWork(() => picker.click());
}

/** @param {string} line Where to say how it went. */
async function exportBackup(line) {
  const { backup, message } = await runInOrder({ kind: "export" });
  if (!backup) return sayIn(line, message);
  const isGiven = await giveFile(backup, "application/json");
  sayIn(line, isGiven ? word("exported", { name: backup.name }) : word("not_exported"));
}

/** @param {File} file */
function importInSettings(file) {
  notify("keeping", "");
  if (!byId("settings", HTMLDialogElement).open) all("[data-open=settings]")[0].click();
  importFile(file, (said) => sayIn("backup-said", said));
}

/** @type {import("../../platform/files.js").TakeBackup} */
const importFile = (file, report, shelf) =>
  import("./importing.js").then(
    ({ importBackup }) => importBackup(file, report, shelf),
    () => (report(word("not_fetched")), false),
  );
