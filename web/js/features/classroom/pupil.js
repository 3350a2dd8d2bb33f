// One pupil's program with its failing case, or what else their file says.

import { openDialog } from "../../platform/dialog.js";
import { all, byId, make } from "../../platform/dom.js";
import { locale } from "../../platform/prerendered.js";
import { drawn } from "../../platform/words.js";
import { casePicture } from "../../school/case.js";
import { button, isolated, say } from "./parts.js";

/** @import { ProgramPage, PupilPage } from "../../messages" */

/**
 * @param {PupilPage} page
 * @param {() => void} remove
 */
export function openPupil({ title, saved, path, program }, remove) {
  const date = new Date(saved).toLocaleString(locale(), { dateStyle: "long", timeStyle: "short" });
  const parts = program
    ? programParts(program)
    : [
        make("p", {}, say("saved_on", { date })),
        make("h3", {}, say("path")),
        make("ul", {}, ...path.map((stop) => make("li", {}, stop))),
        !path.length && make("p", {}, say("no_path")),
        button("remove", remove),
      ];
  byId("pupil-title").replaceChildren(isolated(title));
  byId("pupil").classList.toggle("wide", !!program);
  all("#pupil .body")[0].replaceChildren(...parts.flatMap((part) => part || []));
  openDialog("pupil");
}

/** @param {ProgramPage} page */
function programParts({ verdict, notes, program, mark }) {
  const lines = program.trimEnd().split("\n");
  const listing = make(
    "pre",
    { class: "listing", dir: "ltr", tabindex: 0, role: "group", "aria-label": say("program") },
    ...lines.map((line, i) => make(i + 1 === mark?.line ? "mark" : "span", {}, `${line}\n`)),
  );
  return [
    make("h3", {}, verdict),
    mark && make("p", {}, make("strong", {}, mark.mistake), ...drawn(mark.advice)),
    mark && casePicture(mark.case),
    ...notes.map((note) => make("p", { class: "quiet" }, note)),
    listing,
  ];
}
