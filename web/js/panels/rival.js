// The rows that the computer would have played against the same secret.

import { byId, make } from "../dom.js";
import { rowPicture } from "../pieces.js";
import { openDialog } from "../dialog.js";

/** @param {import("../protocol").Rival} rival */
export function openRival({ rows }) {
  byId("rival-rows").replaceChildren(...rows.map((row, i) => make("li", {}, rowPicture(row, i))));
  openDialog("rival");
}
