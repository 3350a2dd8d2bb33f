// Settings. The build writes a control for each one that the engine declares.

import { alsoDraw } from "../../board/draw/index.js";
import { onButton } from "../../board/input/buttons.js";
import { runInOrder } from "../../engine/commands.js";
import { all, byId } from "../../platform/dom.js";
import { openDialog, sayIn } from "../../platform/dialog.js";
import { onPicked } from "../../platform/pickers.js";
import { word } from "../../platform/prerendered.js";
import { chooseLanguage, chosenLanguage } from "../../platform/remembered.js";
import { isAllSaved } from "../../platform/storage.js";
import { refresh } from "../../router.js";
import { noteOf, state, update } from "../../state.js";

const controls = /** @type {HTMLInputElement[]} */ (all("#setting-controls input"));
/** Until these are saved, the view's settings are older than the controls. */
let changesUnderWay = 0;

export function start() {
  const language = byId("language", HTMLSelectElement);
  onPicked(language, () => switchLanguage(language));
  for (const control of controls) control.addEventListener("change", () => change(control));
  alsoDraw(drawControls);
  onButton("settings", () => {
    language.value = chosenLanguage();
    openDialog("settings");
  });
}

function drawControls() {
  if (changesUnderWay) return;
  const { settings } = state.screen;
  const strictness = settings.strict ? "strict" : settings.warn ? "warn" : "";
  /** @type {Record<string, string | boolean>} */
  const values = { ...settings, strictness };
  for (const control of controls) {
    const value = values[control.name];
    control.checked = control.type === "radio" ? control.value === value : !!value;
  }
}

/** @param {HTMLInputElement} control */
async function change(control) {
  const value = control.type === "radio" ? control.value : control.checked;
  changesUnderWay++;
  await runInOrder({ kind: "setting", name: control.name, value });
  // The last message may have been a warning, or a count of the codes left.
  update({ status: noteOf(state.screen) });
  await refresh();
  changesUnderWay--;
}

/** @param {HTMLSelectElement} select */
async function switchLanguage(select) {
  const before = chosenLanguage();
  // Whatever is still on its way to storage goes first.
  await refresh();
  chooseLanguage(select.value);
  if (isAllSaved()) return location.reload();
  chooseLanguage((select.value = before));
  sayIn("language-said", word("language_unsaved"));
}
