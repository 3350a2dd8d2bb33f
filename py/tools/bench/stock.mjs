// The start-up yardstick: stock Pyodide in a worker, importing the same engine from source.
// This file is both the page's script and its worker.

if ("document" in globalThis) {
  new Worker(import.meta.url, { type: "module" }).addEventListener("message", () =>
    performance.mark("engine-ready"),
  );
} else {
  const folder = new URL("../stock/", import.meta.url).href;
  const engine = fetch(`${folder}engine.zip`).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await engine, "zip");
  pyodide.pyimport("codebreaker.app.session");
  postMessage("ready");
}
