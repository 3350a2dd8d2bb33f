// Written into the top of the page. The page comes in English. If another language is wanted, this
// has the body replaced, before anything is painted or any module runs.

{
  /** @type {import("../worker/messages").Downloads} */
  const { languages } = JSON.parse(document.getElementById("downloads")?.textContent ?? "");
  const root = document.documentElement;
  const wanted = [...navigator.languages];
  try {
    wanted.unshift(JSON.parse(localStorage[`${root.dataset.prefix}ui/language`]).tag);
    // Having chosen one, the player does not want the browser to offer another.
    document.write('<meta name="google" content="notranslate">');
  } catch {
    // None has been chosen.
  }
  /** @param {unknown} tag */
  const withoutRegion = (tag) => String(tag).toLowerCase().split("-")[0];
  const known = [root.lang, ...Object.keys(languages)];
  const [tag = "en"] = wanted.flatMap((each) =>
    known.filter((ours) => withoutRegion(ours) === withoutRegion(each)),
  );
  /** @param {{lang: string, dir: string, body: string}} page */
  const showPage = ({ lang, dir, body }) => {
    Object.assign(root, { lang, dir });
    // eslint-disable-next-line no-restricted-properties -- The build made it, and its hash is checked.
    document.body.innerHTML = body;
  };
  if (tag !== root.lang) {
    Object.assign(window, { showPage });
    const { url, integrity } = languages[tag].page;
    root.dataset.translating = "";
    // Only a script that the parser meets is sure to run ahead of the modules.
    document.write(`<script defer src="${url}" integrity="${integrity}"></script>`);
    addEventListener("DOMContentLoaded", () => delete root.dataset.translating);
  }
}
