// The rows that the computer would have played against the same secret.

import { byId } from "../../platform/dom.js";
import { rowPicture, topRow } from "../../platform/pieces.js";
import { openDialog } from "../../platform/dialog.js";
import { state } from "../../state.js";

/** @param {import("../../messages").Par} par */
export function openPar({ rows }) {
  byId("par-rows").replaceChildren(topRow(state.view.board.secret), ...rows.map(rowPicture));
  openDialog("par-game");
}
