// Settings, with Export and Import.

import { all, byId } from "../platform/dom.js";
import { download, onFilePicked, textOf } from "../platform/files.js";
import { runInOrder } from "../engine/commands.js";
import { prerendered, word } from "../platform/prerendered.js";
import { chooseLanguage, chosenLanguage } from "../platform/remembered.js";
import { isAllSaved } from "../platform/storage.js";
import { refresh } from "../router.js";
import { noteOf, state, update } from "../state.js";
import { confirmed, openDialog, sayIn } from "../draw/dialog.js";

const switches = /** @type {HTMLInputElement[]} */ (all("[data-setting]"));
const themes = /** @type {HTMLInputElement[]} */ (all("#themes input"));

/** @param {HTMLInputElement} input */
const nameOf = (input) => /** @type {import("../protocol").SettingName} */ (input.dataset.setting);

export function openSettings() {
  drawSwitches();
  for (const input of switches) input.onchange = () => change(nameOf(input), input.checked);
  for (const input of themes) input.onchange = () => change("theme", input.value);
  const language = byId("language", HTMLSelectElement);
  language.value = chosenLanguage();
  language.onchange = () => switchLanguage(language);
  const picker = byId("import-file", HTMLInputElement);
  byId("export").onclick = exportBackup;
  byId("import").onclick = () => picker.click();
  onFilePicked(picker, importBackup);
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

/** @param {HTMLSelectElement} select */
async function switchLanguage(select) {
  const before = chosenLanguage();
  // Whatever is still on its way to storage goes first.
  await refresh();
  chooseLanguage(select.value);
  if (isAllSaved()) return location.reload();
  chooseLanguage((select.value = before));
  sayIn("settings", word("language_unsaved"));
}

function drawSwitches() {
  for (const input of themes) input.checked = input.value === state.view.settings.theme;
  for (const input of switches) input.checked = !!state.view.settings[nameOf(input)];
}

async function exportBackup() {
  const { backup, message } = await runInOrder({ kind: "export" });
  if (!backup) return sayIn("settings", message);
  download(backup, "application/json");
  sayIn("settings", word("exported", { name: backup.name }));
}

/** @param {File} file */
async function importBackup(file) {
  if (file.size > prerendered.largest_backup) return sayIn("settings", word("too_large"));
  sayIn("settings", word("importing"));
  const text = await textOf(file);
  if (text === null) return sayIn("settings", word("unreadable_file"));
  const { message, confirm, refused } = await runInOrder({ kind: "import", text });
  await refresh();
  drawSwitches();
  sayIn("settings", message);
  if (refused || !confirm || !(await confirmed(confirm))) return;
  const replaced = await runInOrder({ kind: "import", text, confirmed: true });
  await refresh();
  sayIn("settings", replaced.message);
}
