// Files that the teacher drops or picks, and what became of each.

import { confirmed } from "../../platform/dialog.js";
import { make } from "../../platform/dom.js";
import { plain } from "../../platform/words.js";
import { Gathering } from "./gathering.js";
import { ask } from "./kept.js";
import { isolated, say } from "./parts.js";

/** @import { Arrival, Incoming, Limits } from "../../messages" */
/** @import { Found } from "./gathering.js" */

const FILES_AT_ONCE = 50;

/**
 * @param {AsyncIterable<Found> | Found[]} found
 * @param {Limits} limits
 * @param {() => Promise<boolean>} saveClass Before a saved class takes this one's place.
 * @returns {Promise<Arrival[]>} Rejects if they are past a limit.
 */
export async function take(found, limits, saveClass) {
  const gathering = new Gathering(limits);
  await gathering.add(found);
  const { files, unread: arrivals } = gathering;
  while (files.length)
    arrivals.push(...(await takeSome(files.splice(0, FILES_AT_ONCE), saveClass)));
  return arrivals;
}

/**
 * @param {Incoming[]} files
 * @param {() => Promise<boolean>} saveClass
 * @returns {Promise<Arrival[]>}
 */
async function takeSome(files, saveClass) {
  let reply = await ask({ kind: "take_files", files });
  if (reply.replace_class && (await confirmed(reply.replace_class)) && (await saveClass()))
    reply = await ask({ kind: "take_files", files, may_replace: true });
  const said = plain(reply.message ?? []);
  return reply.arrivals ?? files.map(({ path }) => ({ file: path, is_taken: false, said }));
}

/** @param {Arrival[]} arrivals Those that were simply taken are left out. */
export const arrivalLines = (arrivals) =>
  arrivals
    .filter(({ said, is_taken }) => said || !is_taken)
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
