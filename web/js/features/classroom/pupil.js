// Beside the grid, one pupil as a whole: their name, their files and their path.

import { confirmed } from "../../platform/dialog.js";
import { make } from "../../platform/dom.js";
import { button, compareNames, dropDown, isolated, say } from "./parts.js";

/** @import { Command, PupilPage } from "../../messages" */

/**
 * @param {string} pupil
 * @param {PupilPage} page
 * @param {(command: Command) => unknown} send
 */
export function pupilParts(pupil, { name, files, others, path, question }, send) {
  const field = make("input", { value: name, dir: "auto", autocomplete: "off" });
  field.addEventListener("change", () =>
    send({ kind: "rename_pupil", pupil, exercise: "", text: field.value }),
  );
  const sorted = others.toSorted((a, b) => compareNames(a.label, b.label));
  const other = dropDown("merge_with", [{ value: "", label: say("merge_with") }, ...sorted], "");
  const merge = button("merge", () =>
    other.value ? send({ kind: "merge_pupils", pupil, other: other.value }) : other.focus(),
  );
  const lines = files.map(({ file, label }) =>
    make(
      "li",
      {},
      isolated(label),
      files.length > 1 && button("split", () => send({ kind: "split_file", pupil, file })),
    ),
  );
  const remove = async () => (await confirmed(question)) && send({ kind: "remove_pupil", pupil });
  return [
    make(
      "div",
      { class: "reading" },
      !!name && make("label", {}, make("h3", {}, say("name")), field),
      make("h3", {}, say("files")),
      make("ul", { class: "files" }, ...lines),
      others.length > 0 && make("div", { class: "class-bar" }, other, merge),
      make("h3", {}, say("path")),
      make("p", {}, path.join(" · ") || say("no_path")),
      button("remove", remove),
    ),
  ];
}
