// The files that a teacher takes away: returned work, the spreadsheet and the whole class.

import { giveFile } from "../../platform/files.js";
import { word } from "../../platform/prerendered.js";
import { ask } from "./kept.js";
import { announce, say } from "./parts.js";
import { zipOf } from "./zips.js";

/** @import { PupilRow } from "../../messages" */

/**
 * @param {{name: string, text: string | Blob}} file
 * @param {string} type
 * @param {string} said
 */
async function give(file, type, said = say("downloaded", { name: file.name })) {
  const isGiven = await giveFile(file, type);
  announce(isGiven ? said : word("not_exported"));
  return isGiven;
}

export async function returnWork() {
  const { returned, message } = await ask({ kind: "return_work" });
  if (!returned) return announce(message);
  const { name, files } = returned;
  await give({ name, text: await zipOf(files) }, "application/zip", say("returned", { name }));
}

/**
 * @param {PupilRow[]} rows
 * @param {boolean} hidesNames
 */
export async function giveSpreadsheet(rows, hidesNames) {
  const order = rows.map(({ pupil, name }) => pupil || name);
  const { spreadsheet, message } = await ask({ kind: "spreadsheet", order });
  if (!spreadsheet) return announce(message);
  const said = [say("downloaded", { name: spreadsheet.name }), hidesNames ? say("real_names") : ""];
  await give(spreadsheet, "text/csv", said.join(" "));
}

/** @returns {Promise<boolean>} Whether the file has left. */
export async function saveClass() {
  const { class_file, message } = await ask({ kind: "save_class" });
  if (!class_file) announce(message);
  return !!class_file && give(class_file, "application/json");
}
