// Hand in: one file with the pupil's name, programs and path. The name is asked for once.

import { runInOrder } from "../../engine/commands.js";
import { closed, openDialog, sayIn } from "../../platform/dialog.js";
import { byId, make } from "../../platform/dom.js";
import { giveFile } from "../../platform/files.js";
import { announcePlayers } from "../../platform/players.js";
import { word } from "../../platform/prerendered.js";
import { turn } from "../../state.js";
import { button, note, say } from "./parts.js";

/** @import { Reply } from "../../messages" */

let isUnderWay = false;

/** @param {{name?: string}} [typed] */
const send = (typed) => runInOrder({ kind: "hand_in", at: turn(), ...typed });

/** @param {Promise<unknown>} saving Of the program in the editor. */
export async function handIn(saving) {
  if (isUnderWay) return;
  isUnderWay = true;
  await saving;
  const first = await send();
  const { hand_in, message } = first.needs_a_name ? await askForName() : first;
  const isGiven = !hand_in || (await giveFile(hand_in, "application/json"));
  note(isGiven ? message : word("not_exported"));
  isUnderWay = false;
}

/** @returns {Promise<Reply>} Empty if it was called off. */
async function askForName() {
  const field = make("input", {
    "aria-labelledby": "naming-title",
    dir: "auto",
    autocomplete: "off",
  });
  const cancel = button("cancel", () => dialog.close());
  const form = make(
    "form",
    { class: "body" },
    make("h2", { id: "naming-title" }, say("your_name")),
    make("p", {}, say("name_once")),
    field,
    make("p", { class: "said", "aria-live": "polite" }),
    make("div", { class: "inline" }, cancel, make("button", { class: "primary" }, say("hand_in"))),
  );
  const dialog = make(
    "dialog",
    { id: "naming", class: "small", "aria-labelledby": "naming-title" },
    form,
  );
  /** @type {Reply} */
  let reply = {};
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const answer = await send({ name: field.value });
    if (answer.refused) return sayIn("naming", answer.message);
    reply = answer;
    dialog.close();
  });
  byId("confirm").before(dialog);
  await closed(openDialog("naming"));
  dialog.remove();
  announcePlayers();
  return reply;
}
