// Sharing: by the share sheet, else the clipboard, else as text to select.

import { byId, make } from "../../platform/dom.js";
import { runInOrder } from "../../engine/commands.js";
import { forgetView } from "../../platform/remembered.js";
import { state, turn } from "../../state.js";
import { handOver } from "../../router.js";
import { word } from "../../platform/prerendered.js";
import { openDialog, sayIn } from "../../platform/dialog.js";

/** @import { Share } from "../../messages" */

/** @param {Share} share */
export function openShare({ title, text, code, about_code, has_a_score, route, link }) {
  drawQrCode(link);
  const box = byId("share-text", HTMLTextAreaElement);
  byId("share-title").textContent = title;
  byId("share-code").textContent = code;
  byId("share-code-line").hidden = !code;
  byId("share-about-code").textContent = about_code;
  byId("share-code-line").classList.toggle("lesser", has_a_score);
  if (has_a_score) box.after(byId("share-code-line"));
  else byId("share-qr").before(byId("share-code-line"));
  box.value = text;
  byId("share-play").hidden = !route;
  byId("share-send").textContent = "share" in navigator ? word("share") : word("copy");
  async function send() {
    const how = await pass(text);
    sayIn("share", { shared: "", copied: word("copied"), "": word("select_it") }[how]);
    if (!how) box.select();
  }
  const signal = openDialog("share");
  // Whoever comes to scan the code is the one who will guess.
  byId("game").classList.add("discreet");
  signal.addEventListener("abort", () => byId("game").classList.remove("discreet"));
  byId("share-play").addEventListener("click", () => playHere(route), { signal });
  byId("share-send").addEventListener("click", send, { signal });
  // Only now is it known where the link wraps.
  box.style.height = "0";
  box.style.height = `${box.scrollHeight + 2}px`;
}

/** @param {string} route */
async function playHere(route) {
  const { board, actions, address } = state.view;
  // A finished board would show the secret to whoever came across it.
  if (board.outcome && actions.includes("new")) await runInOrder({ kind: "new", at: turn() });
  forgetView(address);
  handOver(route);
}

/** @param {string} link */
async function drawQrCode(link) {
  byId("share-qr").hidden = !link;
  if (!link) return;
  const { data, size } = (await import("uqr")).encode(link, { border: 4 });
  const canvas = make("canvas", {
    width: size,
    height: size,
    role: "img",
    "aria-label": word("qr_code"),
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  data.forEach((line, y) =>
    line.forEach((isDark, x) => {
      pen.fillStyle = isDark ? "#000" : "#fff";
      pen.fillRect(x, y, 1, 1);
    }),
  );
  byId("share-qr").replaceChildren(canvas);
}

/**
 * @param {string} text
 * @returns {Promise<"shared" | "copied" | "">}
 */
async function pass(text) {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    // Closing the sheet is the player's own choice, not a failure.
    if (error instanceof DOMException && error.name === "AbortError") return "shared";
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "";
  }
}
