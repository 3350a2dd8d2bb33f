// Bundle the page with esbuild: `node bundle.mjs WEB SITE`. Prints what went in, as JSON.

import { basename, resolve } from "node:path";
import { build } from "esbuild";

const [web, site] = process.argv.slice(2).map((path) => resolve(path));

/** @param {import("esbuild").BuildOptions} options */
const bundle = (options) =>
  build({
    absWorkingDir: web,
    nodePaths: [resolve("node_modules")],
    outbase: web,
    outdir: site,
    bundle: true,
    minify: true,
    sourcemap: true,
    charset: "utf8",
    tsconfigRaw: {},
    external: ["*.png"],
    ...options,
    metafile: true,
  });

const [{ metafile }] = await Promise.all([
  // The lab and the QR code become files of their own, fetched when they are first used.
  bundle({
    entryPoints: ["js/main.js"],
    format: "esm",
    splitting: true,
    chunkNames: "js/[name]-[hash]",
  }),
  bundle({ entryPoints: ["js/worker/main.js"], format: "esm" }),
  bundle({ entryPoints: ["js/worker/sandbox.js"], format: "iife" }),
  bundle({ entryPoints: ["js/platform/guard.js"], bundle: false, external: [], target: "es5" }),
  bundle({ entryPoints: ["css/style.css", "css/lab.css"], target: ["safari16.4", "firefox115"] }),
]);

const main = Object.values(metafile.outputs).find((output) => output.entryPoint === "js/main.js");
const shared = main?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
const board = ["main.js", ...shared.map(({ path }) => basename(path))];
console.log(JSON.stringify({ board, sources: Object.keys(metafile.inputs) }));
