// Files that the teacher drops or picks, and what became of each.

import { make } from "../../platform/dom.js";
import { beginsAsJson, textOf } from "../../platform/files.js";
import { prerendered } from "../../platform/prerendered.js";
import { plain } from "../../platform/words.js";
import { ask } from "./kept.js";
import { isolated, say } from "./parts.js";

/** @import { Arrival } from "../../messages" */

/**
 * @param {File} file
 * @param {number} largestProgram
 * @returns {Promise<Arrival>}
 */
export async function take(file, largestProgram) {
  const { name, size, lastModified: modified } = file;
  const contents = await contentsOf(file, largestProgram).catch(() => ({}));
  const { arrival, message } = await ask({ kind: "take_file", name, size, modified, ...contents });
  return arrival ?? { file: name, is_taken: false, said: plain(message ?? []) };
}

/**
 * A photo or a film is never read past its first few bytes.
 * @param {File} file
 * @param {number} largestProgram
 */
async function contentsOf(file, largestProgram) {
  if (file.size <= prerendered.largest_backup && (await beginsAsJson(file)))
    return { text: (await textOf(file)) ?? "" };
  if (file.size > largestProgram) return {};
  return { content: [...new Uint8Array(await file.arrayBuffer())] };
}

/** @param {Arrival[]} arrivals Those that were simply taken are left out. */
export const arrivalLines = (arrivals) =>
  arrivals
    .filter(({ said }) => said)
    .toSorted((a, b) => Number(a.is_taken) - Number(b.is_taken))
    .map(({ file, is_taken, said }) =>
      make(
        "li",
        {},
        !is_taken && make("span", { class: "chip" }, say("not_taken")),
        " ",
        make("b", {}, isolated(file)),
        " ",
        said,
      ),
    );
