// Every file in what the teacher drops or picks, through its folders and zips.

import { beginsAsJson, textOf } from "../../platform/files.js";
import { prerendered } from "../../platform/prerendered.js";
import { say } from "./parts.js";
import { entriesOf } from "./zips.js";

/** @import { Arrival, Incoming, Limits } from "../../messages" */
/** @typedef {{path: string, size: number, read(): Promise<Blob>}} Found */

/** What macOS, Windows and editors leave in folders. */
const CLUTTER = /(^|\/)(__MACOSX|__pycache__|\.[^/]+|Thumbs\.db|desktop\.ini)(\/|$)|\/$/;

/** Nothing at all is taken then. */
export class PastALimit extends Error {}

/**
 * @param {File} file
 * @param {string} [path]
 * @returns {Found}
 */
export const asFound = (file, path = file.name) => ({
  path,
  size: file.size,
  read: async () => file,
});

/**
 * @param {DataTransfer} dropped It can be read only during its event, so that is done at once.
 * @returns {AsyncIterable<Found> | Found[]}
 */
export function foundIn(dropped) {
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const hasFolders = entries.some((entry) => entry.isDirectory);
  return hasFolders ? filesUnder(entries) : [...dropped.files].map((file) => asFound(file));
}

/**
 * @param {FileSystemEntry[]} entries
 * @returns {AsyncGenerator<Found>}
 */
async function* filesUnder(entries) {
  for (const entry of entries) {
    if (entry.isFile) {
      const file = await new Promise((...ends) =>
        /** @type {FileSystemFileEntry} */ (entry).file(...ends),
      );
      yield asFound(file, entry.fullPath.slice(1));
      continue;
    }
    // It gives only a hundred at a time.
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (let some; (some = await new Promise((...ends) => reader.readEntries(...ends))).length;)
      yield* filesUnder(some);
  }
}

export class Gathering {
  /** @type {Incoming[]} */
  files = [];
  /** @type {Arrival[]} */
  unread = [];
  #limits;
  #count = 0;
  #unpacked = 0;

  /** @param {Limits} limits */
  constructor(limits) {
    this.#limits = limits;
  }

  /**
   * @param {AsyncIterable<Found> | Found[]} source
   * @param {number} depth How many zips it is in.
   */
  async add(source, depth = 0) {
    const { most_files, most_unpacked, deepest_zip } = this.#limits;
    const found = [];
    // All are counted before any is read, so that too much is refused at once.
    for await (const each of source) {
      if (++this.#count > most_files) throw new PastALimit(say("too_many", { most: most_files }));
      if (CLUTTER.test(each.path)) continue;
      if (isAZip(each) && depth === deepest_zip) throw new PastALimit(say("too_deep_zip"));
      const isToBeRead = isAZip(each) ? depth > 0 : this.#isWorthReading(each);
      if (isToBeRead && (this.#unpacked += each.size) > most_unpacked)
        throw new PastALimit(say("too_much", { most: most_unpacked / 1e6 }));
      found.push(each);
    }
    for (const each of found) {
      if (isAZip(each)) await this.#addZip(each, depth);
      else
        this.files.push({
          path: each.path,
          size: each.size,
          ...(await this.#contentsOf(each).catch(() => ({}))),
        });
    }
  }

  /**
   * @param {Found} zip
   * @param {number} depth
   */
  async #addZip({ path, read }, depth) {
    try {
      await this.add(entriesOf(await read(), path), depth + 1);
    } catch (error) {
      if (error instanceof PastALimit) throw error;
      this.unread.push({ file: path, is_taken: false, said: say("bad_zip") });
    }
  }

  /** @param {Found} file A photo or a film is never read. */
  #isWorthReading({ path, size }) {
    const mayBeAHandIn = /\.(json|txt)$|^[^.]*$/i.test(path.split("/").at(-1) ?? "");
    return size <= (mayBeAHandIn ? prerendered.largest_backup : this.#limits.largest_program);
  }

  /** @param {Found} file */
  async #contentsOf(file) {
    if (!this.#isWorthReading(file)) return {};
    const blob = await file.read();
    if (await beginsAsJson(blob)) return { text: (await textOf(blob)) ?? "" };
    if (file.size > this.#limits.largest_program) return {};
    const bytes = new Uint8Array(await blob.arrayBuffer());
    return { content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  }
}

/** @param {Found} file */
const isAZip = ({ path }) => /\.zip$/i.test(path);
