// Export and Import, in Settings.

import { sayIn } from "../../platform/dialog.js";
import { runInOrder } from "../../engine/commands.js";
import { all, byId } from "../../platform/dom.js";
import { giveFile, onBackupOffered, onFilePicked } from "../../platform/files.js";
import { word } from "../../platform/prerendered.js";

export function start() {
  const picker = byId("import-file", HTMLInputElement);
  byId("export").onclick = exportBackup;
  byId("import").onclick = () => picker.click();
  onFilePicked(picker, importFile);
  onBackupOffered((file) => {
    all("[data-open=settings]")[0].click();
    importFile(file);
  });
}

async function exportBackup() {
  const { backup, message } = await runInOrder({ kind: "export" });
  if (!backup) return sayIn("settings", message);
  const isGiven = await giveFile(backup, "application/json");
  sayIn("settings", isGiven ? word("exported", { name: backup.name }) : word("not_exported"));
}

/** @param {File} file */
const importFile = (file) =>
  import("./importing.js").then(
    ({ importBackup }) => importBackup(file),
    () => sayIn("settings", word("not_fetched")),
  );
