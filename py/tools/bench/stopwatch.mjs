// A worker that times the baseline and the shipped engine, taking turns on one thread.

import { baseline } from "./baseline.mjs";

const app = new URL("../app/", import.meta.url).href;
const text = async (/** @type {string} */ url) => (await fetch(url)).text();
const workloads = await text("workloads.py");
const downloads = JSON.parse(/id="downloads">(.*?)</.exec(await text(app))?.[1] ?? "");
const { startPython } = await import(`${app}js/worker/python.js`);
const python = await startPython({ site: app, ...downloads, viaServiceWorker: false }, () => {});
python.runPython(workloads);
const search = baseline(5, 8);

onmessage = ({ data: { name, argument } }) => {
  const work = name === "baseline" ? search : python.globals.get(name);
  const start = performance.now();
  const result = work(name === "baseline" ? argument : JSON.stringify(argument));
  const ms = performance.now() - start;
  postMessage({ ms, result, heap: python._module.HEAP8.length });
};
postMessage("ready");
