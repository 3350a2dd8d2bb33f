// Written into the top of the page: Python takes longest to start, so it starts first.

{
  /** @returns {import("../worker/messages").Started} */
  const startEngine = () => {
    /** @type {import("../worker/messages").Downloads} */
    const { cache, files, scripts, languages } = JSON.parse(
      document.getElementById("downloads")?.textContent ?? "",
    );
    const { dataset, lang } = document.documentElement;
    const language = languages[dataset.translating ?? lang];
    if (language) files.push(language.messages);
    // Sent as its name, since a message would wait until the page had time to deliver it.
    const name = JSON.stringify({ site: new URL(".", location.href).href, cache, files, scripts });
    const worker = new Worker(scripts["main.js"], { type: "module", name });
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
