// The players in Settings: add, rename and remove.

import { runAs, runInOrder } from "../../engine/commands.js";
import { answerTo, sayIn } from "../../platform/dialog.js";
import { all, byId, make, redraw } from "../../platform/dom.js";
import { giveFile } from "../../platform/files.js";
import { announcePlayers, newShelf, players, switchTo } from "../../platform/players.js";
import { word } from "../../platform/prerendered.js";
import { chosenLanguage } from "../../platform/remembered.js";
import { storeOf, write } from "../../platform/storage.js";
import { plain } from "../../platform/words.js";

/** @import { Neighbour, PlayerLine } from "../../messages" */

let isAdding = false;

/** @param {string} shelf */
const besides = (shelf) => players().filter((each) => each.shelf !== shelf);

/** @param {Neighbour} player */
const playAs = ({ shelf, name }) => switchTo(shelf, word("now_playing", { name }));

export async function drawPlayers() {
  const everyone = players();
  const { players: lines } = await runInOrder({ kind: "players", players: everyone });
  if (!lines) return;
  redraw(byId("players"), everyone, () =>
    everyone.map((player, i) => playerLine(player, lines[i], everyone.length > 1)),
  );
}

export async function addPlayer() {
  const [field] = /** @type {HTMLInputElement[]} */ (all("#new-player input"));
  if (isAdding) return;
  isAdding = true;
  const wasAlone = !players().length;
  const shelf = newShelf();
  const command = { name: field.value, others: players() };
  const { refused, message } = await runAs(shelf, { kind: "name_player", ...command });
  if (refused) {
    if (wasAlone) write({ player: null });
    sayIn("players-said", message);
  } else {
    const tag = chosenLanguage();
    if (tag) storeOf(shelf).write({ "ui/language": JSON.stringify({ v: 1, tag }) });
    field.value = "";
    await switchTo(shelf, "");
  }
  isAdding = false;
}

/**
 * @param {Neighbour} player
 * @param {PlayerLine} line
 * @param {boolean} hasCompany
 */
function playerLine(player, line, hasCompany) {
  const { shelf, name } = player;
  const field = make("input", { value: name, "aria-label": line.name_label, dir: "auto" });
  field.addEventListener("change", async () => {
    const command = { name: field.value, others: besides(shelf) };
    const { refused, message } = await runAs(shelf, { kind: "name_player", ...command });
    if (refused) field.value = name;
    sayIn("players-said", message);
    announcePlayers();
  });
  const button = make("button", { "aria-label": line.remove_label }, line.remove);
  button.addEventListener("click", () => remove(player, line));
  return make("div", { class: "player" }, field, hasCompany && button);
}

/**
 * @param {Neighbour} player
 * @param {PlayerLine} line
 */
async function remove({ shelf, is_playing }, { question, removed }) {
  let answer = await answerTo(question);
  while (answer === "other") {
    const { their_backup, message = [] } = await runAs(shelf, { kind: "back_up_player" });
    const isGiven = !their_backup || (await giveFile(their_backup, "application/json"));
    const said = isGiven ? plain(message) : word("not_exported");
    answer = await answerTo({ ...question, consequence: `${said} ${question.consequence}` });
  }
  const [heir] = besides(shelf);
  if (!answer || !heir) return;
  const store = storeOf(shelf);
  // The name goes first, so that their other tabs leave before they can write again.
  store.write(Object.fromEntries(["player", ...store.keys()].map((key) => [key, null])));
  if (is_playing) return playAs(heir);
  sayIn("players-said", removed);
  announcePlayers();
}
