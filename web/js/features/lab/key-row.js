// The keys that Python needs and a tablet's keyboard hides.

import { make } from "../../platform/dom.js";
import { say } from "./parts.js";

const CHARACTERS = [...':()[]"=+-<>_'];

/** @param {import("./editor.js").Editor} editor */
export function keyRow(editor) {
  /**
   * @param {string} face
   * @param {string} name
   * @param {() => void} act
   */
  function key(face, name, act) {
    const made = make("button", { type: "button", "aria-label": name }, face);
    // The editor keeps the focus, so that the keyboard stays up.
    made.addEventListener("mousedown", (event) => event.preventDefault());
    made.addEventListener("click", act);
    return made;
  }
  return make(
    "div",
    { class: "key-row", dir: "ltr", role: "group", "aria-label": say("more_keys") },
    key("⇤", say("outdent"), () => editor.do("outdent")),
    key("⇥", say("indent"), () => editor.do("indent")),
    ...CHARACTERS.map((character) => key(character, character, () => editor.type(character))),
  );
}
