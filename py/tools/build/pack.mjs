// Run Pyodide under Node to make the site's .bin files: `node pack.mjs WHEELS OUT`.
// Bytecode suits only the Python that made it, so the host's own cannot do this.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

// Node's own report would bury the error under a megabyte of Pyodide's one-line source.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [wheels, out] = process.argv.slice(2);

// A fixed hash seed makes every build of the same sources byte for byte the same.
const builder = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
builder.mountNodeFS("/wheels", wheels);
builder.mountNodeFS("/out", out);
builder.mountNodeFS("/stand_ins", fileURLToPath(new URL("stand_ins", import.meta.url)));
builder.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
await builder.globals.get("install_engine")();

// Start a second Pyodide on the untrimmed library, to see which modules are really used.
builder.globals.get("write_untrimmed")();
const trial = await loadPyodide({ stdLibURL: `${wheels}/untrimmed.zip` });
const startUp = trial.runPython("import sys; ' '.join(sys.modules)");
const importing = (/** @type {string} */ names) =>
  trial.runPython(`for name in ${names}: __import__(name)\n" ".join(sys.modules)`);
const withEngine = importing(builder.globals.get("engine_modules")());
const withLab = importing(builder.globals.get("lab_modules")());
builder.globals.get("write_trimmed")(startUp, withEngine, withLab);
