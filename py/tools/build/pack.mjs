// Run Pyodide under Node to make the site's .bin files: `node pack.mjs WHEELS STAND_INS OUT`.
// Bytecode suits only the Python that made it, so the host's own cannot do this.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

// Node's own report would bury the error under a megabyte of Pyodide's one-line source.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [wheels, standIns, out] = process.argv.slice(2);

// A fixed hash seed makes every build of the same sources byte for byte the same.
const builder = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
builder.mountNodeFS("/wheels", wheels);
builder.mountNodeFS("/out", out);
builder.mountNodeFS("/stand_ins", standIns);
builder.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
await builder.globals.get("install_engine")();

// Node takes only an .mjs file for a module wherever it lies.
copyFileSync(`${out}/pyodide.asm.js`, `${wheels}/runtime.mjs`);
const { default: createPyodideModule } = await import(pathToFileURL(`${wheels}/runtime.mjs`).href);
const lockFileURL = createRequire(import.meta.url).resolve("pyodide/pyodide-lock.json");

/** @param {string} path */
const inflated = (path) => gunzipSync(readFileSync(`${path}.bin`));

/**
 * Start another Pyodide, and import all of the engine and then all that the lab offers.
 * @param {string} stdLibURL
 * @param {Buffer | undefined} engine
 * @param {Buffer} lab
 * @returns {Promise<string[]>} The modules that were loaded: at the start, and after each.
 */
async function trial(stdLibURL, engine, lab) {
  const python = await loadPyodide({ indexURL: out, lockFileURL, stdLibURL, createPyodideModule });
  const site = python.pyimport("sitecustomize");
  /** @param {string} [list] */
  const importing = (list) => {
    for (const name of list ? builder.globals.get(list)().split(" ") : []) python.pyimport(name);
    return [...python.pyimport("sys").modules].join(" ");
  };
  const atStart = importing();
  if (engine) {
    python.FS.writeFile("/engine.zip", engine);
    site.import_from("/engine.zip");
  }
  const withEngine = importing("engine_modules");
  python.FS.writeFile("/lab.zip", lab);
  site.use_real_modules_from("/lab.zip");
  return [atStart, withEngine, importing("lab_modules")];
}

// The first trial shows which modules are really used. The second runs the bytecode that ships.
builder.globals.get("write_untrimmed")();
const used = await trial(`${wheels}/untrimmed.zip`, undefined, inflated(`${wheels}/real`));
builder.globals.get("write_trimmed")(...used);
writeFileSync(`${wheels}/stdlib.zip`, inflated(`${out}/stdlib`));
await trial(`${wheels}/stdlib.zip`, inflated(`${out}/engine`), inflated(`${out}/lab`));
