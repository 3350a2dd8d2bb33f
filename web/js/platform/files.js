// Files that the player picks or takes away.

import { make } from "./dom.js";

/**
 * FileReader follows a byte-order mark, so a file re-saved as UTF-16 reads too.
 * @param {File} file
 * @returns {Promise<string | null>} Null if it cannot be read.
 */
export function textOf(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(/** @type {string | null} */ (reader.result));
  });
}

/**
 * @param {HTMLInputElement} input
 * @param {(file: File) => void} take
 */
export function onFilePicked(input, take) {
  input.onchange = () => {
    const file = input.files?.[0];
    if (file) take(file);
    // So that the same file can be picked again.
    input.value = "";
  };
}

/**
 * @param {import("../protocol").TextFile} file
 * @param {string} type
 */
export function download({ name, text }, type) {
  make("a", { href: URL.createObjectURL(new Blob([text], { type })), download: name }).click();
}
