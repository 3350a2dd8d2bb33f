// Bundle the page with esbuild: `node bundle.mjs WEB SITE FEATURE...`. Prints what went in, as JSON.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { build, transformSync } from "esbuild";

const [web, site] = process.argv.slice(2, 4).map((path) => resolve(path));
const features = process.argv.slice(4);

// File names hold a hash of their sources' paths, which must not depend on where either folder is.
const NOMINAL_SITE = join(web, "site");

// The oldest that the README names.
const BROWSERS = ["chrome112", "firefox115", "safari16.4"];

/** @param {string} name */
const featureFiles = (name) =>
  features
    .map((each) => `./js/features/${each}/${name}`)
    .filter((path) => existsSync(join(web, path)));

/** @type {import("esbuild").Plugin} Makes `listed-features`, for the scripts and for the styles. */
const listedFeatures = {
  name: "listed-features",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^listed-features$/ }, ({ kind }) => ({
      path: kind === "import-rule" ? "css" : "js",
      namespace: "features",
    }));
    onLoad({ filter: /^css$/, namespace: "features" }, () => ({
      contents: featureFiles("style.css")
        .map((path) => `@import "${path}";`)
        .join("\n"),
      loader: "css",
      resolveDir: web,
    }));
    onLoad({ filter: /^js$/, namespace: "features" }, () => {
      const scripts = featureFiles("index.js");
      const imports = scripts.map((path, i) => `import { start as start${i} } from "${path}";`);
      const starts = `export const starts = [${scripts.map((_, i) => `start${i}`)}];`;
      return { contents: [...imports, starts].join("\n"), resolveDir: web };
    });
  },
};

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: web,
    preserveSymlinks: true,
    outbase: web,
    outdir: NOMINAL_SITE,
    bundle: true,
    minify: true,
    target: BROWSERS,
    sourcemap: true,
    charset: "utf8",
    tsconfigRaw: {},
    plugins: [listedFeatures],
    external: ["*.png"],
    ...options,
    metafile: true,
    write: false,
  });
  for (const { path, contents } of outputFiles) {
    const target = join(site, relative(NOMINAL_SITE, path));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, contents);
  }
  return metafile;
}

/** A feature's `<name>.css` is fetched only when its screen is first opened. */
const lateStyles = features
  .map((name) => [`css/${name}`, `js/features/${name}/${name}.css`])
  .filter(([, path]) => existsSync(join(web, path)));

/** @type {import("esbuild").BuildOptions} Late screens are fetched when they are first used. */
const page = {
  entryPoints: ["js/main.js"],
  format: "esm",
  splitting: true,
  chunkNames: "js/[name]-[hash]",
};

const [metafile] = await Promise.all([
  bundle(page),
  bundle({ entryPoints: ["js/worker/main.js"], format: "esm" }),
  bundle({ entryPoints: ["js/worker/sandbox.js"], format: "iife" }),
  bundle({ entryPoints: { "css/style": "css/style.css", ...Object.fromEntries(lateStyles) } }),
]);

const main = Object.values(metafile.outputs).find(({ entryPoint }) => entryPoint === "js/main.js");
const chunks = (main?.imports ?? []).filter(({ kind }) => kind === "import-statement");
const modules = ["js/main.js", ...chunks.map(({ path }) => relative("site", path))];

/** @param {string} name */
const compact = (name) =>
  transformSync(readFileSync(`${web}/js/${name}.js`), { minifyWhitespace: true, target: BROWSERS })
    .code;

const inline = {
  guard: compact("platform/guard"),
  playing: compact("platform/playing"),
  language: compact("platform/language"),
  frame: compact("worker/frame"),
};
console.log(JSON.stringify({ inline, modules, sources: Object.keys(metafile.inputs) }));
