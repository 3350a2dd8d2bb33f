// Written into the top of the page. It settles whose tab this is, before any record is read.
// Every key of this copy of the app is its base, a player's shelf, a colon and the record's name.

{
  const { dataset } = document.documentElement;
  const base = `code-breaker:${new URL(".", location.href).pathname}`;
  Object.assign(dataset, { base, shelf: "" });
  try {
    const pointer = `${base}@playing`;
    // A tab keeps its player through a reload. A new tab starts with whoever was chosen last.
    const chosen = [sessionStorage[pointer], localStorage[pointer]];
    dataset.shelf = chosen.find((each) => localStorage[`${base}${each}:player`]) ?? "";
    sessionStorage[pointer] = dataset.shelf;
  } catch {
    // Without storage there is only one player.
  }
  dataset.prefix = `${base}${dataset.shelf}:`;
}
