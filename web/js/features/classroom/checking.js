// Checking under way: its progress, Stop, and saving each mark.

import { byId, make } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { notify } from "../../platform/status.js";
import { ask } from "./kept.js";
import { mark } from "./marking.js";
import { announce, button, say } from "./parts.js";

/** @import { Checked, ToCheck } from "../../messages" */

export class Checking {
  /** @type {AbortController | undefined} */
  #underWay;
  #catchUp;
  #onToggle;
  #stop = button("stop", () => this.stop());
  #progress = make("progress", { "aria-label": say("checked_so_far") });
  #count = make("span", { class: "quiet" });
  parts = [make("p", { class: "under-way" }, this.#progress, this.#count), this.#stop];

  /**
   * @param {() => Promise<unknown>} catchUp Draws the class again.
   * @param {() => void} onToggle
   */
  constructor(catchUp, onToggle) {
    this.#catchUp = catchUp;
    this.#onToggle = onToggle;
    for (const part of this.parts) part.hidden = true;
  }

  get isUnderWay() {
    return !!this.#underWay;
  }

  stop() {
    this.#underWay?.abort();
  }

  /**
   * @param {ToCheck[][]} batches
   * @param {boolean} isPatient
   */
  async run(batches, isPatient) {
    if (this.#underWay) return announce(say("checking"));
    const steps = batches.flat().length;
    const showProgress = (/** @type {number} */ step) => {
      Object.assign(this.#progress, { max: steps, value: step });
      this.#count.textContent = say("progress", { step, steps });
    };
    /** @type {Checked[]} Marks that come while others are being saved go together. */
    const unsaved = [];
    let saving = Promise.resolve();
    const onMark = (/** @type {Checked} */ checked) => {
      showProgress(this.#progress.value + 1);
      if (unsaved.push(checked) > 1) return;
      saving = saving.then(async () => {
        await ask({ kind: "marks", marks: unsaved.splice(0) });
        await this.#catchUp();
      });
    };
    const { signal: stopped } = this.#toggle(new AbortController());
    showProgress(0);
    announce(say("checking"));
    await mark(batches, { stopped, onMark, isPatient }).catch((why) =>
      notify("classroom", word(why === "old_safari" ? why : "not_fetched")),
    );
    await saving;
    this.#toggle(undefined);
    announce(say(this.#progress.value === steps ? "checked" : "stopped"));
  }

  /**
   * @template {AbortController | undefined} T
   * @param {T} underWay
   */
  #toggle(underWay) {
    this.#underWay = underWay;
    if (document.activeElement === this.#stop) byId("classroom").focus();
    for (const part of this.parts) part.hidden = !underWay;
    this.#onToggle();
    return underWay;
  }
}
