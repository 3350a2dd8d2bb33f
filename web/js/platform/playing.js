// Written into the top of the page. It settles whose tab this is, before any record is read.

try {
  const base = `code-breaker:${new URL(".", location.href).pathname}`;
  const pointer = `${base}@playing`;
  // A tab keeps its player through a reload. A new tab starts with whoever was chosen last.
  const chosen = [sessionStorage[pointer], localStorage[pointer]];
  const shelf = chosen.find((each) => localStorage[`${base}${each}:player`]) ?? "";
  document.documentElement.dataset.shelf = shelf;
  sessionStorage[pointer] = shelf;
} catch {
  // Without storage there is only one player.
}
