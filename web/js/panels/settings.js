// Settings, with Export and Import.

import { warnIfImpossible } from "../compose.js";
import { all, byId, make } from "../dom.js";
import { send } from "../engine.js";
import { prerendered } from "../prerendered.js";
import { refresh } from "../router.js";
import { show, table } from "../table.js";
import { openDialog, sayIn } from "../dialog.js";

const switches = /** @type {HTMLInputElement[]} */ (all("[data-setting]"));

/** @param {HTMLInputElement} input */
const nameOf = (input) => /** @type {import("../protocol").SettingName} */ (input.dataset.setting);

export function openSettings() {
  drawSwitches();
  for (const input of switches) {
    input.onchange = async () => {
      await send({ kind: "setting", name: nameOf(input), value: input.checked });
      await refresh();
      // The last message may have been a warning, or a count of the codes left.
      show({ message: table.view.note });
      warnIfImpossible();
    };
  }
  const picker = byId("import-file", HTMLInputElement);
  byId("export").onclick = exportBackup;
  byId("import").onclick = () => picker.click();
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) importBackup(file);
    picker.value = "";
  };
  openDialog("settings");
}

function drawSwitches() {
  for (const input of switches) input.checked = table.view.settings[nameOf(input)];
}

async function exportBackup() {
  const { backup, message } = await send({ kind: "export" });
  if (!backup) return sayIn("settings", message);
  const href = URL.createObjectURL(new Blob([backup.text], { type: "application/json" }));
  make("a", { href, download: backup.name }).click();
  sayIn("settings", `Exported as ${backup.name}.`);
}

/** @param {File} file */
function importBackup(file) {
  if (file.size > prerendered.largest_backup)
    return sayIn("settings", prerendered.backup_too_large);
  sayIn("settings", "Importing…");
  // FileReader follows a byte-order mark, so a file re-saved as UTF-16 reads too.
  const reader = new FileReader();
  reader.onerror = () => sayIn("settings", "That file could not be read. Nothing was changed.");
  reader.onload = async () => {
    const { message } = await send({ kind: "import", text: String(reader.result) });
    await refresh();
    drawSwitches();
    sayIn("settings", message);
  };
  reader.readAsText(file);
}
