// Remove what nothing reaches from Pyodide's runtime script: `node shake.mjs FILE`.

import { readFileSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";

const [file] = process.argv.slice(2);

// The script is one function, but esbuild removes unused code only from a module's top level.
const [, opening, body, closing] = /** @type {RegExpMatchArray} */ (
  readFileSync(file, "utf8").match(/^(.*?\{var moduleRtn;)(.*)(return moduleRtn\}.*)$/s)
);

// A direct eval could reach anything. Only compiled packages need theirs to be direct.
const { code } = transformSync(body.replaceAll(/\beval\(/g, "(0,eval)("), {
  format: "esm",
  treeShaking: true,
  minifyWhitespace: true,
});
writeFileSync(file, opening + code + closing);
