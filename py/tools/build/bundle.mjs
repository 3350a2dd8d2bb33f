// Bundle the page with esbuild: `node bundle.mjs WEB SITE FEATURE...`. Prints what went in, as JSON.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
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
const compile = (options) =>
  build({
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

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { outputFiles, metafile } = await compile(options);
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

/** @param {import("esbuild").Metafile} metafile The files that main.js needs before it can run. */
function sharedChunks({ outputs }) {
  const main = Object.values(outputs).find((output) => output.entryPoint === "js/main.js");
  return (main?.imports ?? []).filter(({ kind }) => kind === "import-statement");
}

/**
 * esbuild makes a chunk for each set of late screens that share code with the board. If all of
 * those screens import all of that code, there is one chunk.
 * @param {import("esbuild").Metafile} metafile Of a build without this.
 * @returns {import("esbuild").Plugin}
 */
function oneSharedChunk(metafile) {
  const { outputs } = metafile;
  const shared = sharedChunks(metafile).flatMap(({ path }) => Object.keys(outputs[path].inputs));
  /** @param {string} path */
  const importsFor = (path) =>
    shared
      .map((source) => `./${relative(dirname(path), join(web, source))}`)
      .map((source) => `import ${JSON.stringify(source)};`)
      .join("");
  const late = Object.values(outputs)
    .map(({ entryPoint }) => entryPoint ?? "")
    .filter((source) => source.startsWith("js/") && source !== "js/main.js")
    .map((source) => join(web, source));
  return {
    name: "one-shared-chunk",
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.js$/ }, ({ path }) =>
        late.includes(path) ? { contents: readFileSync(path) + importsFor(path) } : undefined,
      ),
  };
}

/**
 * A second request would slow the start, so main.js takes in the shared chunk. All that stays in
 * its file is a way for late screens to get its exports, which must therefore be constants.
 * An import map could do that too, but some browser extensions break those.
 * @param {import("esbuild").Metafile} metafile
 */
async function moveIntoMain(metafile) {
  const [shared] = sharedChunks(metafile);
  if (!shared) return;
  const [folder, chunk] = [join(site, "js"), basename(shared.path)];
  const names = `{${metafile.outputs[shared.path].exports}}`;
  const late = readdirSync(folder).filter((name) => name !== "main.js" && name !== chunk);
  const contents = `import "./main.js"; import ${names} from "./${chunk}"; self.shared = ${names};`;
  const { outputFiles } = await compile({
    absWorkingDir: folder,
    stdin: { contents, resolveDir: folder },
    outdir: undefined,
    outfile: "main.js",
    format: "esm",
    external: late.map((name) => `./${name}`),
  });
  for (const file of outputFiles) writeFileSync(file.path, file.contents);
  writeFileSync(join(folder, chunk), `export const ${names} = self.shared;\n`);
  rmSync(join(folder, `${chunk}.map`));
}

const [metafile] = await Promise.all([
  bundle({ ...page, plugins: [listedFeatures, oneSharedChunk((await compile(page)).metafile)] }),
  bundle({ entryPoints: ["js/worker/main.js"], format: "esm" }),
  bundle({ entryPoints: ["js/worker/sandbox.js"], format: "iife" }),
  bundle({ entryPoints: { "css/style": "css/style.css", ...Object.fromEntries(lateStyles) } }),
]);

await moveIntoMain(metafile);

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
console.log(JSON.stringify({ inline, sources: Object.keys(metafile.inputs) }));
