// The sandboxed frame only starts the worker, which then talks to the page through `port`.
addEventListener("message", ({ data: files, ports: [port] }) => {
  // Not a module: a frame with no origin cannot start one.
  const worker = new Worker(URL.createObjectURL(files["sandbox.js"]));
  worker.addEventListener("error", () => parent.postMessage("failed", "*"));
  worker.postMessage({ files, touchPoints: navigator.maxTouchPoints }, [port]);
});
