// Drop-down lists that lead somewhere else.

/**
 * In a closed list, an arrow or a letter changes the value at once. Here that only browses: Enter
 * or Tab takes the option on show, and Escape or a click elsewhere puts the old one back.
 * @param {HTMLSelectElement} select
 * @param {(value: string) => unknown} take
 */
export function onPicked(select, take) {
  /** @type {string | undefined} The value from before the browsing began. */
  let chosen;
  /** @type {string | undefined} The value from before the key that is being handled. */
  let beforeKey;

  function putBack() {
    select.value = chosen ?? select.value;
    chosen = undefined;
  }

  /** @param {KeyboardEvent} event */
  function noteKey({ key, altKey }) {
    if (altKey || key === " " || key === "Enter") return;
    beforeKey = select.value;
    // An open list keeps its keys to itself, and its change comes later.
    setTimeout(() => (beforeKey = undefined));
  }

  select.addEventListener("keypress", noteKey);
  select.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && chosen !== undefined) {
      event.preventDefault();
      putBack();
    } else if ((event.key === "Enter" || event.key === "Tab") && chosen !== undefined) {
      const isNew = select.value !== chosen;
      // Focus stays here while the screen changes, so that the next Tab goes on from here.
      if (isNew || event.key === "Enter") event.preventDefault();
      chosen = undefined;
      if (isNew) take(select.value);
    } else {
      noteKey(event);
    }
  });
  select.addEventListener("blur", putBack);
  select.addEventListener("change", () => {
    chosen = beforeKey === undefined ? undefined : (chosen ?? beforeKey);
    if (chosen === undefined) take(select.value);
  });
}
