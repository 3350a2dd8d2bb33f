// Draw the header: a game's level, and its line of figures.

import { all, byId, make, redraw } from "../../platform/dom.js";
import { word } from "../../platform/prerendered.js";
import { tile } from "../../platform/pieces.js";

/** @import { Choice, View } from "../../messages" */

const levelOptions = all("#level option");
const lists = /** @type {HTMLSelectElement[]} */ (all(".picker select"));

// The keys browse a closed list, and put it back, without any change to the page's state.
for (const list of lists)
  for (const event of ["change", "keyup", "blur"])
    list.addEventListener(event, () => setTimeout(showChosen));

/** @param {View} view */
export function drawHeader({ board: { level, more_levels, choice, tiles } }) {
  byId("level-picker").hidden = !level && !more_levels;
  redraw(byId("level"), more_levels?.options ?? [], () => [
    ...levelOptions,
    ...listed(more_levels),
  ]);
  byId("level", HTMLSelectElement).value = more_levels?.chosen ?? level;

  const picked = choice && !needsRoom(choice) ? choice : null;
  byId("choice-picker").hidden = !picked;
  byId("picker").setAttribute("aria-label", picked?.label ?? "");
  redraw(byId("picker"), picked?.options ?? [], () => listed(picked));
  byId("picker", HTMLSelectElement).value = picked?.chosen ?? "";
  showChosen();

  const size = tiles.find((each) => each.changes_board);
  const board = size ? `${size.label} ${size.value}` : "";
  byId("board-picker").hidden = !size;
  byId("board-size").textContent = board;
  all("#board-picker button")[0].setAttribute("aria-label", word("change_board", { board }));
  redraw(byId("tiles"), tiles, () => tiles.filter((each) => each !== size).map(tile));
}

/** @param {Choice} choice Such a choice stands in the coach, and not in the header. */
export const needsRoom = (choice) => choice.options.some((option) => option.detail);

/** @param {Choice | null} choice */
const listed = (choice) =>
  choice?.options.map(({ value, label }) => make("option", { value }, label)) ?? [];

function showChosen() {
  for (const list of lists) {
    const [name, label] = [list.selectedOptions[0]?.text ?? "", list.nextElementSibling];
    if (label) redraw(label, name, () => [name]);
  }
}
