// Written into the top of the page: Python takes longest to start, so it starts first.

{
  /** @returns {import("../worker/messages").Started} */
  const startEngine = () => {
    const downloads = JSON.parse(document.getElementById("downloads")?.textContent ?? "");
    // Sent as its name, since a message would wait until the page had time to deliver it.
    const name = JSON.stringify({ site: new URL(".", location.href).href, ...downloads });
    const worker = new Worker("js/worker/main.js", { type: "module", name });
    /** @type {Event[]} */
    const heard = [];
    worker.onmessage = worker.onerror = (/** @type {Event} */ event) => heard.push(event);
    return { worker, heard };
  };
  const isSupported = !document.documentElement.hasAttribute("data-unsupported");
  Object.assign(window, {
    engines: { start: startEngine, early: isSupported ? [startEngine()] : [] },
  });
}
