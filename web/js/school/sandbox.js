// The page's hold on a sandbox: a frame with no origin, and the worker inside it.

import { byId } from "../platform/dom.js";

/** @import { Job } from "../messages" */
/** @import { Download, FromSandbox } from "../worker/messages" */

/** @type {Promise<Record<string, Blob>> | undefined} The sandbox can fetch nothing for itself. */
let files;

async function fetchFiles() {
  /** @type {Download[]} */
  const listed = JSON.parse(byId("sandbox-files").textContent);
  const fetching = listed.map(async ({ path, url, integrity, type }) => {
    const content = await (await fetch(url, { integrity })).arrayBuffer();
    return [path.split("/").at(-1), new Blob([content], { type })];
  });
  return Object.fromEntries(await Promise.all(fetching));
}

/** Python starts at once, so that it is ready by the time that Run is pressed. */
export class Sandbox {
  #frame = /** @type {HTMLIFrameElement} */ (
    document.importNode(byId("sandbox", HTMLTemplateElement).content, true).firstChild
  );
  #channel = new MessageChannel();
  #life = new AbortController();
  #failed;

  constructor() {
    this.#failed = new Promise((resolve) => {
      this.#frame.addEventListener("load", () =>
        this.#handOverFiles().catch(() => resolve((files = undefined))),
      );
      const isOurs = (/** @type {MessageEvent} */ { source }) =>
        source === this.#frame.contentWindow;
      addEventListener("message", (event) => isOurs(event) && resolve(undefined), {
        signal: this.#life.signal,
      });
    });
    document.body.append(this.#frame);
  }

  async #handOverFiles() {
    const fetched = await (files ??= fetchFiles());
    this.#frame.contentWindow?.postMessage(fetched, "*", [this.#channel.port2]);
  }

  /**
   * @param {Job} job
   * @param {(report: FromSandbox) => void} hear
   */
  run(job, hear) {
    const { signal } = this.#life;
    this.#channel.port1.addEventListener("message", ({ data }) => hear(data), { signal });
    this.#channel.port1.start();
    this.#channel.port1.postMessage({ ...job, languages: [...navigator.languages] });
    this.#failed.then(() => signal.aborted || hear({ fault: "not_loaded" }));
  }

  /** @param {string} line For a program that has asked for one. */
  answer(line) {
    this.#channel.port1.postMessage(line);
  }

  /** The only way to stop a program: a worker cannot be interrupted without special headers. */
  end() {
    this.#life.abort();
    this.#channel.port1.close();
    this.#frame.remove();
  }
}
