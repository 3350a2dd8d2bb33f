// The worker that runs a pupil's program. It serves one Run, or one pupil's checks.

import { startPython } from "./python.js";

/** @import { FromSandbox } from "./messages" */

const MOST_BYTES = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;
const LAB_RUNNER = "codebreaker.school.sandbox.runner";
const OWN_FOLDERS = ["/home/pyodide", "/tmp"];

addEventListener("message", ({ data: parts, ports: [port] }) => {
  /** @param {FromSandbox} message */
  const tell = (message) => port.postMessage(message);
  limitMemory();
  const starting = start(parts);
  addEventListener("unhandledrejection", () => tell({ fault: "crashed" }));
  /** @type {{start(): void, answer(line: string): void} | undefined} */
  let run;
  // The job comes first, and then each line that the pupil types.
  port.addEventListener("message", async ({ data }) => {
    const python = await starting;
    if (!python) return tell({ fault: "old_safari" });
    try {
      if (run) return run.answer(data);
      const post = (/** @type {string} */ report) => tell(JSON.parse(report));
      const runner = python.pyimport(data.runner ?? LAB_RUNNER);
      (run = runner.Run(JSON.stringify(data), post, ...OWN_FOLDERS)).start();
    } catch (error) {
      // The browser's own stack can run out before Python's does.
      tell({ fault: /call stack|recursion/.test(String(error)) ? "too_deep" : "crashed" });
    }
  });
  port.start();
});

/** Before Safari 17, a worker with no origin cannot load a blob, even one of its own. */
const canLoadBlobs = () =>
  import(URL.createObjectURL(new Blob([""], { type: "text/javascript" }))).then(
    () => true,
    () => false,
  );

/** @param {{files: Record<string, Blob>, touchPoints: number}} parts */
async function start({ files, touchPoints }) {
  if (!(await canLoadBlobs())) return undefined;
  const responses = Object.entries(files).map(([name, blob]) => [name, new Response(blob)]);
  const python = await startPython({
    script: (name) => URL.createObjectURL(files[name]),
    files: Promise.resolve(Object.fromEntries(responses)),
    touchPoints,
    archives: ["engine", "lab"],
    // A set of codes is then in the same order at every check.
    env: { PYTHONHASHSEED: "0" },
  });
  // Python now calls out to JavaScript as it runs. Only then can WebKit end an endless loop.
  python.setInterruptBuffer(new Uint8Array(1));
  python.pyimport(LAB_RUNNER);
  return python;
}

/** Python then raises MemoryError, long before a tablet would close the whole tab. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}
