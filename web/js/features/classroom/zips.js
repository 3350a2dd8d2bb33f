// Reading and writing zips. Only an entry that is asked for is unpacked.

import {
  BlobReader,
  BlobWriter,
  configure,
  TextReader,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";

/** @import { TextFile } from "../../messages" */
/** @import { Found } from "./gathering.js" */

configure({ useWebWorkers: false });

/**
 * @param {Blob} zip
 * @param {string} path
 * @returns {AsyncGenerator<Found>} Folders too, with a path that ends in a slash.
 */
export async function* entriesOf(zip, path) {
  for await (const entry of new ZipReader(new BlobReader(zip)).getEntriesGenerator()) {
    yield {
      path: `${path}/${entry.filename.replaceAll("\\", "/")}`,
      size: entry.uncompressedSize,
      read: async () => (entry.directory ? new Blob() : unpacked(entry)),
    };
  }
}

/** @param {import("@zip.js/zip.js").FileEntry} entry One that is larger than it says is cut off. */
async function unpacked(entry) {
  /** @type {BlobPart[]} */
  const chunks = [];
  let size = 0;
  await entry.getData(
    new WritableStream({
      write(chunk) {
        if ((size += chunk.length) > entry.uncompressedSize) throw new RangeError();
        chunks.push(chunk);
      },
    }),
  );
  return new Blob(chunks);
}

/** @param {TextFile[]} files */
export async function zipOf(files) {
  const zip = new ZipWriter(new BlobWriter());
  for (const { name, text } of files) await zip.add(name, new TextReader(text));
  return zip.close();
}
