// Start Pyodide with the engine on its path.

import { obtain } from "./downloads.js";
import { Failure } from "./failure.js";

/** @import { Source } from "./messages" */

const ENGINE = "/lib/engine.zip";
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

/**
 * @param {Source} source
 * @param {(share: number) => void} report
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPython(source, report) {
  // Tried first, so that nothing is downloaded in vain.
  await WebAssembly.compile(EMPTY_MODULE).catch(() => {
    throw new Failure("no_wasm");
  });
  const folder = `${source.site}python/`;
  const [files, { loadPyodide }, runtime, lock] = await Promise.all([
    obtain(source, report).then((files) => unpacked(files, folder)),
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
    import(`${folder}lock.js`),
  ]);

  // Pyodide fetches its own library. This hands it the checked one, and since the page's content
  // policy does not reach a worker, it also makes sure that nothing else is ever requested.
  const stdLibURL = `${folder}stdlib.zip`;
  self.fetch = async (url) =>
    String(url) === stdLibURL ? new Response(await files.stdlib) : new Response();

  instantiateFrom(files.wasm);
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await loadPyodide({
    indexURL: folder,
    stdLibURL,
    lockFileContents: lock.default,
    createPyodideModule: runtime.default,
  });
  pyodide.FS.writeFile(ENGINE, new Uint8Array(await files.engine));
  pyodide.pyimport("sitecustomize").import_from(ENGINE);
  return pyodide;
}

/**
 * Compile and inflate while this thread is still loading Pyodide's JavaScript.
 * @param {Map<string, Response>} files
 * @param {string} folder
 */
function unpacked(files, folder) {
  const file = (/** @type {string} */ name) => files.get(folder + name) ?? Response.error();
  const inflated = (/** @type {string} */ name) =>
    new Response(file(name).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return {
    wasm: WebAssembly.compileStreaming(file("pyodide.asm.wasm")),
    stdlib: inflated("stdlib.bin"),
    engine: inflated("engine.bin"),
  };
}

/**
 * Give Pyodide the module that is already compiling.
 * @param {Promise<WebAssembly.Module>} compiling
 */
function instantiateFrom(compiling) {
  WebAssembly.instantiateStreaming = (_, imports) => {
    const instantiating = compiling.then(async (module) => {
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    });
    // Pyodide would only warn, and then wait for ever. Left unhandled, this ends the worker.
    instantiating.then(() => {});
    return instantiating;
  };
}
