// Sentences, with the pegs, rows and holes in them drawn.

import { make } from "./dom.js";
import { peg } from "./pieces.js";

/** @import { Part, Words } from "../messages" */

/** @type {Partial<Record<Part["kind"], keyof HTMLElementTagNameMap>>} */
const TAGS = { row: "b", hole: "b", lead: "strong", program: "code", output: "samp" };

/** @param {Words} words */
export const drawn = (words) =>
  words.map((part) => (typeof part === "string" ? part : mention(part)));

/** @param {Words} words */
export const namesAHole = (words) =>
  words.some((part) => typeof part !== "string" && part.kind === "hole");

/** @param {Part} part */
function mention({ kind, value, text }) {
  const tag = TAGS[kind];
  if (tag) return make(tag, {}, text);
  const name = make("span", { class: kind === "code" ? "unseen" : "named" }, text);
  const pegs = [...value].map(peg);
  // A peg's own number, straight before "two", would read as part of the count.
  return make(
    "span",
    { class: kind === "code" ? "mention in-order" : "mention" },
    ...(kind === "pegs" ? [name, ...pegs] : [...pegs, name]),
  );
}

/** @param {Words} words */
export const plain = (words) =>
  words.map((part) => (typeof part === "string" ? part : part.text)).join("");
