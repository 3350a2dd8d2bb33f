// Settings, with Export and Import.

import { all, byId } from "../platform/dom.js";
import { onFilePicked } from "../platform/files.js";
import { onPicked } from "../platform/pickers.js";
import { runInOrder } from "../engine/commands.js";
import { word } from "../platform/prerendered.js";
import { chooseLanguage, chosenLanguage } from "../platform/remembered.js";
import { isAllSaved } from "../platform/storage.js";
import { refresh } from "../router.js";
import { noteOf, state, update } from "../state.js";
import { openDialog, sayIn } from "../draw/dialog.js";
import { exportBackup, importBackup } from "./backup.js";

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
  onPicked(language, () => switchLanguage(language));
  const picker = byId("import-file", HTMLInputElement);
  byId("export").onclick = exportBackup;
  byId("import").onclick = () => picker.click();
  onFilePicked(picker, (file) => importBackup(file).then(drawSwitches));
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
