// A worker that times the baseline and the shipped engine, taking turns on one thread.

import { baseline } from "./baseline.mjs";

const app = new URL("../app/", import.meta.url).href;
const text = async (/** @type {string} */ url) => (await fetch(url)).text();
const workloads = await text("workloads.py");
const script = (/** @type {string} */ name) => `${app}python/${name}`;
const names = ["pyodide.asm.wasm", "stdlib.bin", "engine.bin", "lab.bin"];
const fetching = Promise.all(names.map(async (name) => [name, await fetch(script(name))]));
const { startPython } = await import(`${location.origin}/worker/python.js`);
const files = fetching.then(Object.fromEntries);
const python = await startPython({ script, files, archives: ["engine", "lab"] });
python.pyimport("builtins").exec(workloads, python.globals);
const search = baseline(5, 8);

addEventListener("message", ({ data: { name, argument } }) => {
  const work = name === "baseline" ? search : python.globals.get(name);
  const start = performance.now();
  const result = work(name === "baseline" ? argument : JSON.stringify(argument));
  const ms = performance.now() - start;
  postMessage({ ms, result, heap: python._module.HEAP8.length });
});
postMessage("ready");
