// The rows that the computer would have played against the same secret.

import { byId, make } from "../platform/dom.js";
import { rowPicture } from "../draw/pieces.js";
import { openDialog } from "../draw/dialog.js";

/** @param {import("../protocol").Par} par */
export function openPar({ rows }) {
  byId("par-rows").replaceChildren(...rows.map((row, i) => make("li", {}, rowPicture(row, i))));
  openDialog("par");
}
