// Start Pyodide from files that are already in hand, for the engine and for the lab's sandbox.

/** Nothing is ever requested from here, but Pyodide needs an address to resolve names against. */
const NOWHERE = "file:///python/";

/**
 * @typedef {object} Parts
 * @property {(name: string) => string} script Where to import one of Pyodide's scripts from.
 * @property {Promise<Record<string, Response>>} files By name.
 * @property {number} touchPoints The page's `navigator.maxTouchPoints`.
 * @property {string[]} archives Ours, to put on Python's path.
 * @property {Record<string, string>} [env]
 */

/**
 * @param {Parts} parts
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPython({ script, files, touchPoints, archives, env = {} }) {
  // Pyodide reads this to keep iPads off wasm-gc, on which iPadOS 18 crashes. A worker lacks it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  const [{ wasm, stdlib, ours, messages }, loader, runtime, about] = await Promise.all([
    // These compile and inflate while this thread is still loading Pyodide's JavaScript.
    files.then((file) => ({
      wasm: WebAssembly.compileStreaming(file["pyodide.asm.wasm"]),
      stdlib: inflated(file["stdlib.bin"]),
      ours: archives.map((name) => inflated(file[`${name}.bin`])),
      messages: file["messages.bin"] && inflated(file["messages.bin"]),
    })),
    import(script("pyodide.js")),
    import(script("pyodide.asm.js")),
    import(script("about.js")),
  ]);

  // Pyodide fetches its own library. This hands it the checked one, and since the page's content
  // policy does not reach a worker, it also makes sure that nothing else is ever requested.
  const stdLibURL = `${NOWHERE}stdlib.zip`;
  self.fetch = async (url) => new Response(String(url) === stdLibURL ? await stdlib : null);

  instantiateFrom(wasm);
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await loader.loadPyodide({
    indexURL: NOWHERE,
    stdLibURL,
    env,
    lockFileContents: about.lock,
    createPyodideModule: runtime.default,
  });
  for (const [i, name] of archives.entries()) {
    const path = `/lib/${name}.zip`;
    pyodide.FS.writeFile(path, new Uint8Array(await ours[i]));
    if (about.isStock) pyodide.pyimport("sys").path.append(path);
    else pyodide.pyimport("sitecustomize").import_from(path);
  }
  if (messages) {
    // As bytes, since Pyodide converts a string one character at a time.
    const table = pyodide.pyimport("builtins").bytes(pyodide.toPy(await messages));
    pyodide.pyimport("codebreaker.text.catalogue").speak(table);
  }
  return pyodide;
}

/** @param {Response} file */
const inflated = (file) =>
  new Response(file.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/**
 * Give Pyodide the checked file, and let a failure be seen.
 * @param {Promise<WebAssembly.Module>} wasm
 */
function instantiateFrom(wasm) {
  WebAssembly.instantiateStreaming = (_, imports) => {
    const instantiating = wasm.then(async (module) => {
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    });
    // Pyodide would only warn, and then wait for ever. Left unhandled, this ends the worker.
    instantiating.then(() => {});
    return instantiating;
  };
}
