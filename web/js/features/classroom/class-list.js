// The teacher's list of names.

import { closeDialogs, openDialog, sayIn } from "../../platform/dialog.js";
import { all, make } from "../../platform/dom.js";
import { ask } from "./kept.js";
import { announce, say } from "./parts.js";

/** @param {() => Promise<unknown>} onSaved */
export async function openClassList(onSaved) {
  const { classroom } = await ask({ kind: "class", hides_names: false });
  if (!classroom) return;
  const [form] = all("#class-list .body");
  const names = make("textarea", { "aria-labelledby": "class-list-title", rows: 10, dir: "auto" });
  names.value = classroom.class_list;
  form.replaceChildren(
    make("p", {}, say("paste_names")),
    names,
    make("p", { class: "said", "aria-live": "polite" }),
    make("button", { class: "primary" }, say("save")),
  );
  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    const { refused, message } = await ask({ kind: "class_list", text: names.value });
    if (refused) return sayIn("class-list", message);
    closeDialogs();
    await onSaved();
    announce(message);
  }
  form.addEventListener("submit", save, { signal: openDialog("class-list") });
  names.focus();
}
