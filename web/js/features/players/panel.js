// The players in Settings: add, rename and remove.

import { runInOrder } from "../../engine/commands.js";
import { answerTo, sayIn } from "../../platform/dialog.js";
import { all, byId, make, redraw } from "../../platform/dom.js";
import { giveFile } from "../../platform/files.js";
import { announcePlayers, players, switchTo } from "../../platform/players.js";
import { word } from "../../platform/prerendered.js";
import { passOnLanguage } from "../../platform/remembered.js";
import { keeperOf, ownShelf, storeOf } from "../../platform/storage.js";
import { plain } from "../../platform/words.js";

/** @import { PlayerLine } from "../../messages" */
/** @typedef {ReturnType<typeof players>[number]} Listed */

let isAdding = false;

/**
 * @param {string} shelf
 * @param {string} name
 */
const rename = (shelf, name) => runInOrder({ kind: "name_player", name }, keeperOf(shelf));

/** @param {Listed} player */
const playAs = ({ shelf, name }) => switchTo(shelf, word("now_playing", { name }));

export async function drawPlayers() {
  const everyone = players();
  const { players: lines } = await runInOrder({ kind: "players" });
  if (!lines) return;
  redraw(byId("players"), everyone, () =>
    everyone.map((player, i) => playerLine(player, lines[i], everyone.length > 1)),
  );
}

export async function addPlayer() {
  const [field] = /** @type {HTMLInputElement[]} */ (all("#new-player input"));
  if (isAdding) return;
  isAdding = true;
  const name = field.value;
  const room = await runInOrder({ kind: "add_player", name });
  const shelf = room.new_shelf;
  const { refused, message } = shelf === undefined ? room : await rename(shelf, name);
  if (refused || shelf === undefined) {
    sayIn("players-said", message);
  } else {
    passOnLanguage(shelf);
    field.value = "";
    await playAs({ shelf, name: players().find((each) => each.shelf === shelf)?.name ?? name });
  }
  isAdding = false;
}

/**
 * @param {Listed} player
 * @param {PlayerLine} line
 * @param {boolean} hasCompany
 */
function playerLine(player, line, hasCompany) {
  const { shelf, name } = player;
  const field = make("input", { value: name, "aria-label": line.name_label, dir: "auto" });
  field.addEventListener("change", async () => {
    const { refused, message } = await rename(shelf, field.value);
    if (refused) field.value = name;
    sayIn("players-said", message);
    announcePlayers();
  });
  const button = make("button", { "aria-label": line.remove_label }, line.remove);
  button.addEventListener("click", () => remove(player, line));
  return make("div", { class: "player" }, field, hasCompany && button);
}

/**
 * @param {Listed} player
 * @param {PlayerLine} line
 */
async function remove({ shelf }, { question, removed }) {
  let answer = await answerTo(question);
  while (answer === "other") {
    const { their_backup, message = [] } = await runInOrder(
      { kind: "back_up_player" },
      keeperOf(shelf),
    );
    const isGiven = !their_backup || (await giveFile(their_backup, "application/json"));
    const said = isGiven ? plain(message) : word("not_exported");
    answer = await answerTo({ ...question, consequence: `${said} ${question.consequence}` });
  }
  const heir = players().find((each) => each.shelf !== shelf);
  if (!answer || !heir) return;
  const store = storeOf(shelf);
  // The name goes first, so that their other tabs leave before they can write again.
  store.write(Object.fromEntries(["player", ...store.keys()].map((key) => [key, null])));
  if (shelf === ownShelf) return playAs(heir);
  sayIn("players-said", removed);
  announcePlayers();
}
