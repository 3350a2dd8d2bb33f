// Who is working: their name, Hand in, and "I am someone else".

import { runInOrder } from "../../engine/commands.js";
import { closed, openDialog, sayIn } from "../../platform/dialog.js";
import { byId, make } from "../../platform/dom.js";
import { giveFile, offerBackup } from "../../platform/files.js";
import { announcePlayers, switchTo } from "../../platform/players.js";
import { word } from "../../platform/prerendered.js";
import { passOnLanguage } from "../../platform/remembered.js";
import { keeperOf, storeOf } from "../../platform/storage.js";
import { refresh } from "../../router.js";
import { turn } from "../../state.js";
import { button, note, say } from "./parts.js";

/** @import { LabWord, PupilView, Reply } from "../../messages" */

export class Pupil {
  #view;
  #saved;
  #isBusy = false;
  #name = make("bdi");
  #someoneElse = button("someone_else", () => this.#oneAtATime(() => this.#change()));
  #waiting = make("span", { class: "quiet" }, say("not_handed_in"));
  handInButton = button("hand_in", () => this.#oneAtATime(() => this.#handIn()));

  /**
   * @param {PupilView} view
   * @param {() => void} openFile
   * @param {() => Promise<unknown>} saved Settles once the editor's program is saved.
   */
  constructor(view, openFile, saved) {
    this.#view = view;
    this.#saved = saved;
    this.carryOn = button("carry_on", openFile);
    const parts = [this.#name, this.#someoneElse, this.carryOn, this.#waiting];
    this.element = make("div", { class: "working" }, ...parts);
    this.follow(view);
  }

  /** @param {PupilView} view */
  follow(view) {
    this.#view = view;
    this.#name.textContent = view.name;
    this.#name.hidden = this.#someoneElse.hidden = !view.name;
    this.carryOn.hidden = !view.is_empty;
    this.#waiting.hidden = !view.not_handed_in;
  }

  /** @param {() => Promise<unknown>} act */
  async #oneAtATime(act) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    await this.#saved();
    await act().finally(() => (this.#isBusy = false));
  }

  async #handIn() {
    const [{ name }, at] = [this.#view, turn()];
    const field = name ? undefined : nameField();
    const { reply, isOther } = await ask({
      title: name ? say("hand_in_as", { name }) : say("your_name"),
      parts: [
        field && make("p", {}, say("name_once")),
        field,
        make("p", {}, say("carry_on_later")),
      ],
      verb: "hand_in",
      other: name ? "someone_else" : undefined,
      send: () => runInOrder({ kind: "hand_in", at, ...(field && { name: field.value }) }),
    });
    if (isOther) return this.#change();
    if (!reply?.hand_in) return;
    announcePlayers();
    const isGiven = await giveFile(reply.hand_in, "application/json");
    if (isGiven) await runInOrder({ kind: "handed_in", at });
    await refresh();
    note(isGiven ? reply.message : word("not_exported"));
  }

  /** The work reaches the newcomer's shelf before it leaves this one. */
  async #change() {
    const [{ name, not_handed_in: exercises }, at, field] = [this.#view, turn(), nameField()];
    const takesWork = make("input", { type: "checkbox", checked: !!exercises });
    const claim = make(
      "label",
      { class: "switch" },
      make("b", {}, say("it_is_mine", { exercises })),
      takesWork,
    );
    const { reply } = await ask({
      title: say("your_name"),
      parts: [field, !!exercises && claim, make("p", {}, say("who_are_you", { name }))],
      verb: "go_on_as",
      send: () => runInOrder({ kind: "someone_else", at, name: field.value }),
    });
    if (!reply?.newcomer) return;
    const { shelf, name: theirs, work } = reply.newcomer;
    const isNew = storeOf(shelf).read("player") === null;
    const named = await runInOrder({ kind: "name_player", name: theirs }, keeperOf(shelf));
    if (named.refused) return note(named.message);
    if (isNew) passOnLanguage(shelf);
    if (takesWork.checked) {
      if (!(await offerBackup(new File([work], ""), note, shelf))) return;
      await runInOrder({ kind: "give_back", at });
    }
    await switchTo(shelf, say("now_working", { name: theirs }));
  }
}

const nameField = () =>
  make("input", { "aria-label": say("your_name"), dir: "auto", autocomplete: "off" });

/**
 * @param {object} asked
 * @param {string} asked.title
 * @param {import("../../platform/dom.js").Child[]} asked.parts
 * @param {LabWord} asked.verb
 * @param {LabWord} [asked.other]
 * @param {() => Promise<Reply>} asked.send A refusal is shown, and the question stays.
 * @returns {Promise<{reply?: Reply, isOther?: boolean}>} Empty if it was called off.
 */
async function ask({ title, parts, verb, other, send }) {
  let outcome = {};
  const end = (/** @type {object} */ chosen) => {
    outcome = chosen;
    dialog.close();
  };
  const form = make(
    "form",
    { class: "body" },
    make("h2", { id: "naming-title" }, title),
    ...parts,
    make("p", { class: "said", "aria-live": "polite" }),
    other && button(other, () => end({ isOther: true })),
    make(
      "div",
      { class: "inline" },
      button("cancel", () => end({})),
      make("button", { class: "primary", autofocus: !!other }, say(verb)),
    ),
  );
  const dialog = make(
    "dialog",
    { id: "naming", class: "small", "aria-labelledby": "naming-title" },
    form,
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const reply = await send();
    if (reply.refused) sayIn("naming", reply.message);
    else end({ reply });
  });
  byId("confirm").before(dialog);
  await closed(openDialog("naming"));
  dialog.remove();
  return outcome;
}
