"""The grid of notes, with what follows from them at a glance."""

from collections.abc import Collection

from codebreaker.app.messages import Option
from codebreaker.board.messages import BoardView, Cell, ColourNotes, FewColours, NotesView
from codebreaker.core.facts import Fact
from codebreaker.core.grid import IMPOSSIBLE, Grid, Known, grid_for
from codebreaker.core.position import Position
from codebreaker.core.rules import Colour, Refusal, Rules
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
        counts=[_count(grid, *bounds) for bounds in _sayable_counts(position.rules)],
        code="" if warning else grid.code(known) or "",
        warning=warning,
    )


def cell(grid: Grid, known: Known, colour: Colour, hole: int) -> Cell:
    if known & grid.bit(colour, "in", hole):
        return "certain"
    is_out = known & (grid.bit(colour, "not in", hole) | grid.bit(colour, "at most", 0))
    return "out" if is_out else "open"


def bounds_in(rules: Rules, colour: Colour, option: str) -> list[Fact]:
    """What choosing one of the counts says."""
    for least, most in _sayable_counts(rules):
        if option == f"{least}-{most}":
            at_least, at_most = Fact(colour, "at least", least), Fact(colour, "at most", most)
            limits = ((at_least, least > 0), (at_most, most < rules.pegs))
            return [fact for fact, says_something in limits if says_something]
    raise Refusal("That is not a number of pegs that this board can have.")


def _given_places(
    grid: Grid, colour: Colour, granted: Known, facts: Collection[Fact]
) -> list[bool]:
    """Those that `granted` settles. One that the player has marked can still be erased."""
    marked = {f.n if f.is_about_a_hole else grid.pegs for f in facts if f.colour == colour}
    least, most = grid.count(granted, colour)
    settled = [cell(grid, granted, colour, hole) != "open" for hole in range(grid.pegs)]
    return [is_so and i not in marked for i, is_so in enumerate([*settled, least == most])]


def _colour(grid: Grid, colour: Colour, own: Known, known: Known, given: list[bool]) -> ColourNotes:
    holes, anything = range(grid.pegs), (0, grid.pegs)
    is_own = [bool(own & grid.bits(Fact(colour, k, h) for k in ("in", "not in"))) for h in holes]
    is_counted = grid.count(own, colour) != anything
    least, most = grid.count(known, colour)
    says_little = most > _LOOSEST_CAP_SHOWN or (
        not least and most == grid.count(grid.blank, colour)[1]
    )
    if says_little and most > least and grid.count(own, colour)[1] == grid.pegs:
        most = grid.pegs
    return ColourNotes(
        colour=colour,
        cells=[cell(grid, known, colour, hole) for hole in holes],
        own=[*is_own, is_counted],
        given=given,
        count=_count(grid, least, most),
    )


def _sayable_counts(rules: Rules) -> list[tuple[int, int]]:
    pegs = rules.pegs
    if not rules.repeats:
        return [(0, pegs), (0, 0), (1, 1)]
    counts = [(0, pegs), (0, 0), (1, pegs), *((n, n) for n in range(1, pegs + 1))]
    return counts + [(n, pegs) for n in range(2, pegs)] + [(0, n) for n in range(1, pegs)]


def _count(grid: Grid, least: int, most: int) -> Option:
    if least == most:
        label = _("exactly {number}", number=least) if least else _("none")
    elif most == grid.pegs:
        label = _("at least {number}", number=least) if least else _("?")
    elif least:
        label = _("{least} to {most}", least=least, most=most)
    else:
        label = _("at most {number}", number=most)
    return Option(value=f"{least}-{most}", label=label, detail="")
