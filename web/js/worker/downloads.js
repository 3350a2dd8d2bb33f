// Fetch the engine's large files, with progress. They go straight into the service worker's
// cache, under its keys, so that a first visit downloads each of them once.

import { Failure } from "./failure.js";

/** @import { Download, Source } from "./messages" */

/**
 * @param {Source} source
 * @param {(share: number) => void} report
 * @returns {Promise<Record<string, Response>>} By name.
 */
export async function obtain({ site, cache: prefix, files }, report) {
  // Absent on plain http, and refused in some private windows.
  const cache = await self.caches?.open(prefix + site).catch(() => undefined);
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;

  /** @param {Download} file */
  async function obtainOne(file) {
    const key = site + file.key;
    const cached = await cache?.match(key).catch(() => undefined);
    if (cached) {
      received += file.size;
      return cached;
    }
    const body = await download(site, file, (bytes) => report((received += bytes) / total));
    // Our own type, since some hosts send the wrong one for .wasm.
    const response = new Response(body, { headers: { "Content-Type": file.type } });
    await cache?.put(key, response.clone()).catch(() => {});
    return response;
  }

  const responses = await Promise.all(files.map(obtainOne));
  return Object.fromEntries(files.map(({ path }, i) => [path.split("/").at(-1), responses[i]]));
}

/**
 * Checked by hand, because `fetch` with `integrity` gives nothing until it has everything.
 * @param {string} site
 * @param {Download} file
 * @param {(bytes: number) => void} count
 */
async function download(site, file, count) {
  const { path } = file;
  const response = await fetch(site + path, { cache: "no-cache" }).catch(() => {
    throw new Failure("unreachable", { path });
  });
  if (!response.ok || !response.body)
    throw new Failure("missing", { path, status: response.status });
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const body = await new Response(response.body.pipeThrough(counter)).arrayBuffer().catch(() => {
    throw new Failure("cut_short", { path });
  });
  if (body.byteLength !== file.size || (isSecureContext && (await hash(body)) !== file.integrity)) {
    throw new Failure("damaged", { path });
  }
  return body;
}

/** @param {ArrayBuffer} bytes */
async function hash(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}
