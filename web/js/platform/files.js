// Files that the player picks or takes away.

import { make } from "./dom.js";

/**
 * FileReader follows a byte-order mark, so a file re-saved as UTF-16 reads too.
 * @param {Blob} file
 * @returns {Promise<string | null>} Null if it cannot be read.
 */
export function textOf(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => {
    reader.addEventListener("loadend", () => resolve(/** @type {string | null} */ (reader.result)));
  });
}

/**
 * @param {HTMLInputElement} input
 * @param {(file: File) => void} take
 */
export function onFilePicked(input, take) {
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) take(file);
    // So that the same file can be picked again.
    input.value = "";
  });
}

/**
 * By the share sheet on a phone or tablet, since an app installed on iOS cannot be relied on to
 * download. A computer's sheet may have no way to save the file, so there it is downloaded.
 * @param {{name: string, text: string | Blob}} file
 * @param {string} type
 * @returns {Promise<boolean>} False if the player closed the sheet.
 */
export async function giveFile({ name, text }, type) {
  const files = [new File([text], name, { type })];
  const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);
  const isHandheld = standalone || matchMedia("(pointer: coarse)").matches;
  if (isHandheld && navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return true;
    } catch (error) {
      // Android refuses some kinds of file only now.
      if (error instanceof DOMException && error.name === "AbortError") return false;
    }
  }
  make("a", { href: URL.createObjectURL(files[0]), download: name }).click();
  return true;
}

/** @param {Blob} file Whether it begins as a backup or a hand-in does. */
export const beginsAsJson = async (file) => /^\s*\{/.test((await textOf(file.slice(0, 64))) ?? "");

/**
 * Anywhere in the window, or the browser would leave the app to show the file.
 * @param {(dropped: DataTransfer) => unknown} take
 * @param {AbortSignal} signal
 */
export function onFilesDropped(take, signal) {
  /** @param {DragEvent} event */
  function accept(event) {
    if (!event.dataTransfer) return;
    if (![...event.dataTransfer.items].some(({ kind }) => kind === "file")) return;
    event.preventDefault();
    if (event.type === "drop") take(event.dataTransfer);
  }
  addEventListener("dragover", accept, { signal });
  addEventListener("drop", accept, { signal });
}

/**
 * @callback TakeBackup
 * @param {File} file
 * @param {(said?: import("../messages").Words | string) => void} report
 * @param {string} [shelf] Whose it is, if that is known already.
 * @returns {Promise<boolean>} Whether it was imported.
 */

/** @type {TakeBackup} */
let takeBackup;

/** @param {TakeBackup} take For one that was picked somewhere other than at Import. */
export const onBackupOffered = (take) => (takeBackup = take);

/** @type {TakeBackup} */
export const offerBackup = (file, report, shelf) => takeBackup(file, report, shelf);
