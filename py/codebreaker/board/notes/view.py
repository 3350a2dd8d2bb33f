"""The grid of notes, with what follows from them at a glance."""

from collections.abc import Collection

from codebreaker.board.messages import BoardView, Cell, ColourNotes, FewColours, NotesView
from codebreaker.core.facts import Fact
from codebreaker.core.grid import IMPOSSIBLE, Grid, Known, grid_for
from codebreaker.core.position import Position
from codebreaker.core.rules import Colour
from codebreaker.text import names
from codebreaker.text.catalogue import _, any_of

_LOOSEST_CAP_SHOWN = 2
_MOST_UNDER_A_HOLE = 3


def show_notes(
    view: BoardView, position: Position, facts: Collection[Fact], given: Collection[Fact] = ()
) -> NotesView:
    notes = notes_view(position, facts, given)
    crossed = (each["colour"] for each in notes["colours"] if set(each["cells"]) == {"out"})
    view["coach"] |= {
        "pane": "notes",
        "notes": notes,
        "crossed": "".join(crossed),
        "few_colours": [_few_colours(notes, hole) for hole in range(position.rules.pegs)],
    }
    return notes


def _few_colours(notes: NotesView, hole: int) -> FewColours | None:
    left = [each["colour"] for each in notes["colours"] if each["cells"][hole] != "out"]
    if not left or len(left) > _MOST_UNDER_A_HOLE or len(left) == len(notes["colours"]):
        return None
    label = _("Your notes leave {pegs}.", pegs=any_of(map(names.peg, left)))
    return FewColours(colours="".join(left), label=label)


def notes_view(
    position: Position, facts: Collection[Fact], given: Collection[Fact] = ()
) -> NotesView:
    """`given` are the notes that a task comes with. `facts` are the player's."""
    grid = grid_for(position.rules)
    own = grid.bits([*facts, *given])
    granted = grid.settle(grid.bits(given) | grid.given(position)) if given else 0
    known, warning = grid.settle(own | grid.given(position)), ""
    if known == IMPOSSIBLE:
        known, warning = own, _("These notes cannot all be true.")
    return NotesView(
        colours=[
            _colour(grid, colour, own, known, _given_places(grid, colour, granted, facts))
            for colour in grid.colours
        ],
        code="" if warning else grid.code(known) or "",
        warning=warning,
    )


def cell(grid: Grid, known: Known, colour: Colour, hole: int) -> Cell:
    if known & grid.bit(colour, "in", hole):
        return "certain"
    is_out = known & (grid.bit(colour, "not in", hole) | grid.bit(colour, "at most", 0))
    return "out" if is_out else "open"


def _given_places(
    grid: Grid, colour: Colour, granted: Known, facts: Collection[Fact]
) -> list[bool]:
    """Those that `granted` settles. One that the player has marked can still be erased."""
    marked = {place for f in facts if f.colour == colour for place in places_of(f, grid.pegs)}
    least, most = grid.count(granted, colour)
    settled = [cell(grid, granted, colour, hole) != "open" for hole in range(grid.pegs)]
    settled += [least == most] * 2
    return [is_so and i not in marked for i, is_so in enumerate(settled)]


def places_of(fact: Fact, pegs: int) -> list[int]:
    """In its colour's line: the holes, then "at least", then "at most"."""
    counts = {"at least": [pegs], "at most": [pegs + 1], "exactly": [pegs, pegs + 1]}
    return counts.get(fact.kind, [fact.n])


def _colour(grid: Grid, colour: Colour, own: Known, known: Known, given: list[bool]) -> ColourNotes:
    holes = range(grid.pegs)
    is_own = [bool(own & grid.bits(Fact(colour, k, h) for k in ("in", "not in"))) for h in holes]
    own_least, own_most = grid.count(own, colour)
    least, most = grid.count(known, colour)
    says_little = most > _LOOSEST_CAP_SHOWN or (
        not least and most == grid.count(grid.blank, colour)[1]
    )
    if says_little and most > least and own_most == grid.pegs:
        most = grid.pegs
    return ColourNotes(
        colour=colour,
        cells=[cell(grid, known, colour, hole) for hole in holes],
        own=[*is_own, own_least > 0, own_most < grid.pegs],
        given=given,
        least=least or None,
        most=most if most < grid.pegs or least == most else None,
    )
