// A strategy's games, played out on a board: the longest first, or whichever secret is asked for.

import { openDialog, sayIn } from "../../platform/dialog.js";
import { rowPicture, topRow } from "../../platform/pieces.js";
import { runInOrder } from "../../engine/commands.js";
import { withPlainDigits } from "../../platform/digits.js";
import { all, make } from "../../platform/dom.js";
import { turn } from "../../state.js";
import { button, say } from "./parts.js";

/** @param {string} game Its guesses, with spaces between. */
const secretOf = (game) => game.split(" ").at(-1) ?? "";

/** @param {string} code The tenth peg shows 0. */
const asShown = (code) => code.replaceAll("A", "0");

/** @param {string[]} games */
export async function openWatch(games) {
  let index = 0;
  const caption = make("p", { class: "quiet", "aria-live": "polite" });
  const rows = make("div", { class: "slab wood" });
  const secret = make("input", {
    id: "watched-secret",
    dir: "ltr",
    autocomplete: "off",
    spellcheck: "false",
  });
  const form = make(
    "form",
    { class: "inline" },
    make("label", { for: secret.id }, say("secret")),
    secret,
    make("button", {}, say("show")),
  );
  const steps = [
    button("longer", () => show(index - 1)),
    button("shorter", () => show(index + 1), "primary"),
  ];

  /** @param {number} wanted */
  async function show(wanted) {
    index = (wanted + games.length) % games.length;
    const played = (await runInOrder({ kind: "watch", at: turn(), text: games[index] })).rows ?? [];
    sayIn("watch");
    caption.textContent = say("game_of", { number: index + 1, games: games.length });
    secret.value = asShown(secretOf(games[index]));
    rows.replaceChildren(
      topRow(secretOf(games[index])),
      ...played.map((row, i) => {
        const item = rowPicture(row, i);
        item.append(make("span", { class: "watched-left" }, row.left));
        item.setAttribute("aria-label", `${row.label}. ${row.left}`);
        item.style.setProperty("--turn", String(i));
        return item;
      }),
    );
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = withPlainDigits(secret.value)
      .normalize("NFKC")
      .toUpperCase()
      .replace(/[\s",']/g, "")
      .replaceAll("0", "A");
    const found = games.findIndex((game) => secretOf(game) === typed);
    if (found >= 0) show(found);
    else sayIn("watch", say("no_such_secret", { code: asShown(secretOf(games[0])) }));
  });
  all("#watch .body")[0].replaceChildren(
    caption,
    rows,
    make("p", { class: "said", "aria-live": "polite" }),
    form,
    make("div", { class: "inline" }, ...steps),
  );
  await show(0);
  // The first game is the longest, so the buttons never move.
  openDialog("watch");
  rows.style.minHeight = `${rows.offsetHeight}px`;
}
