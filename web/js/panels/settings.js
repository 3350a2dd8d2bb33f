// Settings, with Export and Import.

import { all, byId, make } from "../platform/dom.js";
import { runInOrder } from "../engine/commands.js";
import { prerendered, word } from "../platform/prerendered.js";
import { refresh } from "../router.js";
import { noteOf, state, update } from "../state.js";
import { openDialog, sayIn } from "../draw/dialog.js";

const switches = /** @type {HTMLInputElement[]} */ (all("[data-setting]"));
const themes = /** @type {HTMLInputElement[]} */ (all("#themes input"));

/** @param {HTMLInputElement} input */
const nameOf = (input) => /** @type {import("../protocol").SettingName} */ (input.dataset.setting);

export function openSettings() {
  drawSwitches();
  for (const input of switches) input.onchange = () => change(nameOf(input), input.checked);
  for (const input of themes) input.onchange = () => change("theme", input.value);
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

/**
 * @param {import("../protocol").SettingName} name
 * @param {boolean | string} value
 */
async function change(name, value) {
  await runInOrder({ kind: "setting", name, value });
  // The last message may have been a warning, or a count of the codes left.
  update({ status: noteOf(state.view) });
  await refresh();
}

function drawSwitches() {
  for (const input of themes) input.checked = input.value === state.view.settings.theme;
  for (const input of switches) input.checked = !!state.view.settings[nameOf(input)];
}

async function exportBackup() {
  const { backup, message } = await runInOrder({ kind: "export" });
  if (!backup) return sayIn("settings", message);
  const href = URL.createObjectURL(new Blob([backup.text], { type: "application/json" }));
  make("a", { href, download: backup.name }).click();
  sayIn("settings", word("exported", { name: backup.name }));
}

/** @param {File} file */
function importBackup(file) {
  if (file.size > prerendered.largest_backup) return sayIn("settings", word("too_large"));
  sayIn("settings", word("importing"));
  // FileReader follows a byte-order mark, so a file re-saved as UTF-16 reads too.
  const reader = new FileReader();
  reader.onerror = () => sayIn("settings", word("unreadable_file"));
  reader.onload = async () => {
    const { message } = await runInOrder({ kind: "import", text: String(reader.result) });
    await refresh();
    drawSwitches();
    sayIn("settings", message);
  };
  reader.readAsText(file);
}
