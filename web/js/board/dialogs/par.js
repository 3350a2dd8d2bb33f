// The rows that the computer would have played against the same secret.

import { byId, make } from "../../platform/dom.js";
import { rowPicture } from "../../platform/pieces.js";
import { openDialog } from "../../platform/dialog.js";

/** @param {import("../../messages").Par} par */
export function openPar({ rows }) {
  byId("par-rows").replaceChildren(...rows.map((row, i) => make("li", {}, rowPicture(row, i))));
  openDialog("par");
}
