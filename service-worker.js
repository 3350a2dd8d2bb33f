// Keeps one whole version of the site. Files are cached under their hash, so versions share
// what did not change and can never be mixed up.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @typedef {{path: string, integrity: string, size: number, type: string}} Stamp */

/** @type {Stamp[]} The build fills this in. */
// prettier-ignore
const FILES = [/* files */];
const VERSION = "/* version */";

const SCOPE = worker.registration.scope;
// js/worker/downloads.js puts the large files here first, under the same name and keys.
const CACHE = `code-breaker:${SCOPE}`;
const PAGE = "index.html";
const PATIENCE_MS = 20_000;
const SLOWEST_BYTES_PER_MS = 20;

/** @param {Stamp} file */
const urlOf = (file) => (file.path === PAGE ? SCOPE : SCOPE + file.path);
/** @param {Stamp} file */
const keyOf = (file) => `${SCOPE}${file.path}?${file.integrity}`;

/**
 * Fetch and store one file. `integrity` rejects one that is cut short or is not ours.
 * @param {Cache} cache
 * @param {Stamp} file
 */
async function download(cache, file) {
  /** @param {RequestCache} mode */
  const get = async (mode) => {
    const signal = AbortSignal.timeout(PATIENCE_MS + Math.ceil(file.size / SLOWEST_BYTES_PER_MS));
    return (await fetch(urlOf(file), { cache: mode, integrity: file.integrity, signal })).blob();
  };
  // The page has usually just loaded the file, so the browser's own cache has it.
  const body = await get("force-cache").catch(() => get("reload"));
  const response = new Response(body, { headers: { "Content-Type": file.type } });
  await cache.put(keyOf(file), response.clone());
  return response;
}

async function downloadWhatIsMissing() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = FILES.filter((file) => !held.has(keyOf(file)));
  await Promise.all(missing.map((file) => download(cache, file)));
}

async function dropOtherVersions() {
  if (worker.registration.installing || worker.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set(FILES.map(keyOf));
  const outdated = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(outdated.map((request) => cache.delete(request)));
}

/**
 * @param {Stamp} file
 * @param {Request} request
 */
async function serve(file, request) {
  const cached = await caches.match(keyOf(file), { cacheName: CACHE });
  return cached ?? download(await caches.open(CACHE), file).catch(() => giveUp(request));
}

/**
 * A file was evicted and cannot be had again. If the host is up it must hold another version,
 * so step aside and let the next load install that one whole.
 * @param {Request} request
 */
async function giveUp(request) {
  const options = { cache: /** @type {const} */ ("reload"), signal: AbortSignal.timeout(5000) };
  const hostIsUp = await fetch(SCOPE, options).then(
    (response) => response.ok,
    () => false,
  );
  if (hostIsUp) await worker.registration.unregister();
  if (request.mode !== "navigate") return Response.error();
  const page = hostIsUp
    ? "Loading the new version of Code Breaker…<script>location.reload()</script>"
    : "The browser has cleared part of Code Breaker. Connect and reload. Your games are safe.";
  return new Response(`<meta name="viewport" content="width=device-width">${page}`, {
    headers: { "Content-Type": "text/html; charset=utf-8" },
  });
}

worker.addEventListener("install", (event) => event.waitUntil(downloadWhatIsMissing()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherVersions().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const path = url.origin + url.pathname;
  const file = FILES.find((each) => path === urlOf(each) || path === SCOPE + each.path);
  if (file && event.request.method === "GET") event.respondWith(serve(file, event.request));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") {
    event.waitUntil(worker.skipWaiting());
  } else if (event.data === "report") {
    /** @param {boolean} whole */
    const report = (whole) => event.source?.postMessage({ version: VERSION, whole });
    event.waitUntil(
      downloadWhatIsMissing().then(
        () => report(true),
        () => report(false),
      ),
    );
  }
});
