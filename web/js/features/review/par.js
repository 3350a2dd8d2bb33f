// The rows that the computer would have played against the same secret.

import { runInBackground } from "../../engine/commands.js";
import { all, byId } from "../../platform/dom.js";
import { rowPicture, sizeFor, topRow } from "../../platform/pieces.js";
import { openDialog } from "../../platform/dialog.js";

const button = all("#par button")[0];

export function hidePar() {
  button.hidden = true;
}

/**
 * @param {string} record
 * @param {AbortSignal} signal
 */
export async function offerPar(record, signal) {
  const { par } = (await runInBackground({ kind: "par", record }, signal)) ?? {};
  if (!par) return;
  byId("par-sentence").textContent = par.sentence;
  button.hidden = false;
  button.addEventListener("click", () => openPar(par), { signal });
}

/** @param {import("../../messages").Par} par */
function openPar({ secret, rows }) {
  sizeFor(byId("par-game"), secret.length);
  byId("par-rows").replaceChildren(topRow(secret), ...rows.map(rowPicture));
  openDialog("par-game");
}
