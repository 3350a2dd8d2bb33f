import { byId } from "../platform/dom.js";

/** The panels' code, which the board does not wait for. The links check each file's hash. */
export function loadPanels() {
  document.head.append(byId("panel-modules", HTMLTemplateElement).content);
  return import("../panels/index.js");
}
