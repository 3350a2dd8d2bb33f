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
export function pupilParts(pupil, { name, files, others, absent, path, question }, send) {
  const field = make("input", { value: name, dir: "auto", autocomplete: "off" });
  const rename = (/** @type {string} */ text) =>
    send({ kind: "rename_pupil", pupil, exercise: "", text });
  field.addEventListener("change", () => rename(field.value));
  const targets = [...others, ...absent.map((label) => ({ value: `=${label}`, label }))];
  targets.sort((a, b) => compareNames(a.label, b.label));
  const other = dropDown("merge_with", [{ value: "", label: say("merge_with") }, ...targets], "");
  const merge = button("merge", () => {
    if (!other.value) other.focus();
    else if (other.value.startsWith("=")) rename(other.value.slice(1));
    else send({ kind: "merge_pupils", pupil, other: other.value });
  });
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
      targets.length > 0 && make("div", { class: "class-bar" }, other, merge),
      make("h3", {}, say("path")),
      make("p", {}, path.join(" · ") || say("no_path")),
      button("remove", remove),
    ),
  ];
}
