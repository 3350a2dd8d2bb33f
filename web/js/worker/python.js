// Start Pyodide with the engine on its path.

import { obtain } from "./downloads.js";

/** @import { Source } from "./messages" */

const ENGINE = "/lib/engine.zip";
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

/**
 * @param {Source} source
 * @param {(share: number) => void} report
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPython(source, report) {
  // Pyodide itself would only warn, and then wait for ever.
  await WebAssembly.compile(EMPTY_MODULE).catch(() => {
    throw new Error("WebAssembly is blocked here");
  });
  const folder = `${source.site}python/`;
  const [files, { loadPyodide }, runtime, lock] = await Promise.all([
    obtain(source, report).then((files) => compileAhead(files, `${folder}pyodide.asm.wasm`)),
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
    import(`${folder}lock.js`),
  ]);

  // Pyodide fetches its own files. This hands it the checked ones, and since the page's content
  // policy does not reach a worker, it also makes sure that nothing else is ever requested.
  self.fetch = async (url) => files.get(String(url)) ?? Response.error();

  const engine = fetch(`${folder}engine.zip`).then((response) => response.arrayBuffer());
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await loadPyodide({
    indexURL: folder,
    stdLibURL: `${folder}stdlib.zip`,
    lockFileContents: lock.default,
    createPyodideModule: runtime.default,
  });
  pyodide.FS.writeFile(ENGINE, new Uint8Array(await engine));
  pyodide.pyimport("sitecustomize").import_from(ENGINE);
  return pyodide;
}

/**
 * Compile on other threads while this one is still loading Pyodide's JavaScript.
 * @param {Map<string, Response>} files
 * @param {string} url
 */
function compileAhead(files, url) {
  const compiling = WebAssembly.compileStreaming(files.get(url) ?? Response.error());
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiling;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return files;
}
