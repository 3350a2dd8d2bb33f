// Keeps one whole version of the site. Files are cached under their hash, so versions share
// what did not change and can never be mixed up.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @typedef {{path: string, url: string, key: string, integrity: string, size: number, type: string}} Stamp */

/** @type {Stamp[]} The build fills this in. */
// prettier-ignore
const FILES = [/* files */];
const VERSION = "/* version */";

const SCOPE = worker.registration.scope;
// js/worker/downloads.js puts the large files here first.
const CACHE = "/* cache */" + SCOPE;
const PAGE = "index.html";
const THIS_PAGE = new RegExp(`data-version="?${VERSION}[^]*id="?prerendered[^]*</script>`);
const ANY_VERSIONS_PAGE = /data-version=[^]*id="?prerendered/;
const IS_LOCAL = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(new URL(SCOPE).hostname);
const PAGES_HEAD_START_MS = 250;
const PATIENCE_MS = 20_000;
const SLOWEST_BYTES_PER_MS = 20;

/** @param {Stamp} file */
const urlOf = (file) => (file.path === PAGE ? SCOPE : SCOPE + file.url);
/** @param {Stamp} file */
const keyOf = (file) => SCOPE + file.key;

/**
 * Fetch one file, unless it is cut short or is not ours.
 * @param {Stamp} file
 * @param {RequestCache} cache
 */
async function fetchWhole(file, cache, url = urlOf(file)) {
  const signal = AbortSignal.timeout(PATIENCE_MS + Math.ceil(file.size / SLOWEST_BYTES_PER_MS));
  // Some hosts add a comment or a banner to every page, so that one is known by its version.
  const integrity = file.path === PAGE ? "" : file.integrity;
  const response = await fetch(url, { cache, integrity, signal });
  // Chromium keeps a script's compiled code with the host's own response, but not with a copy.
  if (file.path.endsWith(".js")) return response;
  const body = await response.blob();
  if (!integrity && !THIS_PAGE.test(await body.text())) throw new Error("Not this version's page");
  return new Response(body, { headers: { "Content-Type": file.type } });
}

/**
 * The page has usually just loaded the file, so the browser's own cache has it.
 * @param {Stamp} file
 */
function download(file) {
  const fetching = fetchWhole(file, "force-cache").catch(() => fetchWhole(file, "reload"));
  // Some hosts have no directory index, and give the page only by its name.
  if (file.path === PAGE) return fetching.catch(() => fetchWhole(file, "reload", SCOPE + PAGE));
  return fetching;
}

async function downloadWhatIsMissing() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = FILES.filter((file) => !held.has(keyOf(file)));
  await Promise.all(missing.map(async (file) => cache.put(keyOf(file), await download(file))));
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
  // A cache that fails is no worse than one that lost the file: the next report refills it.
  const cached = await caches.match(keyOf(file), { cacheName: CACHE }).catch(() => undefined);
  return cached ?? download(file).catch(() => giveUp(request));
}

/**
 * A port on the player's own machine serves one project today and another tomorrow. Elsewhere a
 * strange page is more likely a host's notice, and the offline copy is worth more.
 * @param {FetchEvent} navigation
 */
async function makeWayForAnotherApp({ request, resultingClientId }) {
  const page = new URL(request.url).pathname.endsWith(PAGE) ? SCOPE + PAGE : SCOPE;
  const response = await fetch(page, { cache: "no-store", redirect: "manual" });
  const isOurs = !response.ok || ANY_VERSIONS_PAGE.test(await response.text());
  if (isOurs && response.type !== "opaqueredirect") return;
  await worker.registration.unregister();
  // The tab reloads itself, since `navigate` can be refused while it is still loading.
  (await worker.clients.get(resultingClientId))?.postMessage("make way");
}

/**
 * A file was evicted and cannot be had again. If the host is up it must hold another version,
 * so step aside and let the next load install that one whole.
 * @param {Request} request
 */
async function giveUp(request) {
  const options = { cache: /** @type {const} */ ("reload"), signal: AbortSignal.timeout(5000) };
  const hostIsUp = await fetch(SCOPE, options)
    .then((response) => (response.ok ? response : fetch(SCOPE + PAGE, options)))
    .then(
      (response) => response.ok,
      () => false,
    );
  if (hostIsUp) await worker.registration.unregister();
  if (request.mode !== "navigate") return Response.error();
  const page = hostIsUp
    ? "/* reloading */" + "<script>location.reload()</script>"
    : "/* evicted */";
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
  if (IS_LOCAL && event.request.mode === "navigate") {
    // Not waited for: the host is usually stopped, and if it hangs that must not delay an update.
    setTimeout(() => makeWayForAnotherApp(event).catch(() => {}), PAGES_HEAD_START_MS);
  }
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
