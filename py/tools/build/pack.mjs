// Run Pyodide under Node to make the site's .bin files: `node pack.mjs WHEELS STAND_INS OUT`.
// Bytecode suits only the Python that made it, so the host's own cannot do this.

import { readFileSync, writeFileSync } from "node:fs";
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

/** @param {string} path */
const inflated = (path) => gunzipSync(readFileSync(`${path}.bin`));

/**
 * Start another Pyodide, and import all of the engine and then all that the lab offers.
 * @param {string} stdLibURL
 * @param {string[]} archives To add before each of those, if the library lacks them.
 * @returns {Promise<string[]>} The modules that were loaded: at the start, and after each.
 */
async function trial(stdLibURL, archives) {
  const python = await loadPyodide({ stdLibURL });
  /** @param {string} name */
  function add(name) {
    if (!archives.includes(name)) return;
    python.FS.writeFile(`/${name}.zip`, inflated(`${out}/${name}`));
    python.pyimport("sitecustomize").import_from(`/${name}.zip`);
  }
  /** @param {string} [list] */
  const importing = (list) => {
    for (const name of list ? builder.globals.get(list)().split(" ") : []) python.pyimport(name);
    return [...python.pyimport("sys").modules].join(" ");
  };
  const atStart = importing();
  add("engine");
  const withEngine = importing("engine_modules");
  add("lab");
  return [atStart, withEngine, importing("lab_modules")];
}

// The first trial shows which modules are really used. The second runs the bytecode that ships.
builder.globals.get("write_untrimmed")();
const used = await trial(`${wheels}/untrimmed.zip`, []);
builder.globals.get("write_trimmed")(...used);
writeFileSync(`${wheels}/stdlib.zip`, inflated(`${out}/stdlib`));
await trial(`${wheels}/stdlib.zip`, ["engine", "lab"]);
