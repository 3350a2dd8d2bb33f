// Light or dark. The dark colours are written once, under a media query that this overrides.

import { all } from "../../platform/dom.js";

const rules = [...document.styleSheets]
  .flatMap((sheet) => (sheet.href?.includes("css/style.css") ? [...sheet.cssRules] : []))
  .filter((rule) => rule instanceof CSSMediaRule);
const darkRules = rules.filter((rule) => rule.media.mediaText.includes("prefers-color-scheme"));
const [darkBar] = all("meta[name=theme-color]");

/** @param {import("../../messages").Settings["theme"]} theme */
export function drawTheme(theme) {
  const query = { system: "(prefers-color-scheme: dark)", light: "not all", dark: "all" }[theme];
  for (const rule of darkRules) rule.media.mediaText = query;
  darkBar.setAttribute("media", query);
}
