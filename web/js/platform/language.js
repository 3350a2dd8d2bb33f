// Written into the top of the page. For any language but English it has the page's body replaced,
// before anything is painted or any module runs.

{
  /** @type {import("../worker/messages").Downloads} */
  const { languages } = JSON.parse(document.getElementById("downloads")?.textContent ?? "");
  const root = document.documentElement;
  const wanted = [...navigator.languages];
  try {
    const path = new URL(".", location.href).pathname;
    const key = `code-breaker:${path}${root.dataset.shelf ?? ""}:ui/language`;
    wanted.unshift(JSON.parse(localStorage[key]).tag);
    // Having chosen one, the player does not want the browser to offer another.
    document.write('<meta name="google" content="notranslate">');
  } catch {
    // None has been chosen.
  }
  /** @param {unknown} tag */
  const withoutRegion = (tag) => String(tag).toLowerCase().split("-")[0];
  const known = ["en", ...Object.keys(languages)];
  const [tag = "en"] = wanted.flatMap((each) =>
    known.filter((ours) => withoutRegion(ours) === withoutRegion(each)),
  );
  if (tag !== "en") {
    const { url, integrity } = languages[tag].page;
    root.dataset.translating = "";
    // Only a script that the parser meets is sure to run ahead of the modules.
    document.write(`<script defer src="${url}" integrity="${integrity}"></script>`);
    addEventListener("DOMContentLoaded", () => delete root.dataset.translating);
  }
}
