"""The board's parts of a view, and the commands that it sends."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from codebreaker.app.messages import (
    Chart,
    Choice,
    Command,
    Curve,
    Link,
    Press,
    Reply,
    Tile,
    View,
)
from codebreaker.text.catalogue import Words

PegMark: TypeAlias = Literal["exact", "partial", "none"]
Cell: TypeAlias = Literal["open", "out", "certain"]


class BoardSize(TypedDict):
    pegs: int
    colours: int
    repeats: bool
    rows: int
    devious: bool


class RowView(TypedDict):
    guess: str
    answer: list[int] | None
    label: str
    left: str
    meaning: str
    """The answer, spelled out."""
    marks: list[PegMark]
    """How each peg scored, once the secret may be seen."""


class ColourNotes(TypedDict):
    colour: str
    cells: list[Cell]
    own: list[bool]
    """For each cell, then `least` and `most`: whether the player noted it, or it follows."""
    given: list[bool]
    """For the same places: whether it came with the task, and so cannot be changed."""
    least: int | None
    most: int | None
    """How many pegs of it there are. None where the notes say nothing worth showing."""


class FewColours(TypedDict):
    """All that the notes leave for one hole, if that is three colours or fewer."""

    colours: str
    label: str


class NotesView(TypedDict):
    colours: list[ColourNotes]
    code: str
    """Empty until every hole is certain."""
    warning: str


class LitPeg(TypedDict):
    """A peg that a hint points to."""

    row: int
    hole: int
    state: Cell


class LitNote(TypedDict):
    """A place in the notes that a hint points to. The two counts come after the holes."""

    colour: str
    place: int
    role: Literal["premise", "supposed", "new", "wrong"]
    state: Cell
    is_none: bool
    """There is none of the colour, which one tap at the start of its line also notes."""


class HintView(TypedDict):
    name: str
    lines: list[Words]
    conclusion: Words
    take: str
    """The label of the button that acts on it; empty when there is nothing to do."""
    rows: list[int]
    pegs: list[LitPeg]
    notes: list[LitNote]
    imagined: NotesView | None
    """In a "what if", the notes as they would be."""
    lesson: str
    supposes: bool
    ghosts: str
    """Pegs to show over the covered secret, with 0 for none."""


class CodeLeft(TypedDict):
    code: RowView
    """With the answer that it would give, once there is a guess."""
    is_in_a_clash: bool
    lit: list[int]
    """The holes that a hint points to."""


class Apart(TypedDict):
    """A few codes for one guess to tell apart."""

    title: Words
    codes: list[CodeLeft]


class Ending(TypedDict):
    title: str
    help: str
    """Whether any was used, unless the mode has something else to put there."""
    is_a_miss: bool
    lines: list[Words]
    chart: Chart | None
    """The player's wins by their length, with this one's marked."""
    curve: Curve | None
    more: str
    """The one line that a mode may add."""


class BoardPart(TypedDict):
    """The board, the header above it and the tray below."""

    is_shown: bool
    """False on a screen that only offers a choice."""
    size: BoardSize
    record: str
    level: str
    """Empty in a mode that has no levels."""
    level_routes: dict[str, str]
    """Where choosing each level leads."""
    more_levels: Choice | None
    """Offered after the levels. Its options are keys of `level_routes`."""
    choice: Choice | None
    tiles: list[Tile]
    left: Tile | None
    """The codes left, for the draft row."""
    counts_rows: bool
    """Whether played rows say how many codes they left. Room for that is kept from the start."""
    secret: str
    """A digit a hole, with 0 for a peg that the player may not see yet."""
    secret_label: str
    rows: list[RowView]
    highlight: list[int]
    outcome: Literal["", "won", "lost"]
    input: Literal["code", "answer", "none"]
    submit: str
    drafts_secret: bool
    """Whether the draft row takes the player's own secret, and not a guess."""
    go_on: str
    """The label of the main button, when that is the action `go_on`."""
    spent: list[str]
    """Used up, but left in place so that other buttons do not move under the thumb."""


class CoachPart(TypedDict):
    """What stands beside the board."""

    leads: bool
    """Whether its words matter more than the board, as in a lesson."""
    instruction: Words
    """What to do. It stays while replies come and go."""
    pane: str
    """The pane that this view offers, such as `notes`. Empty for none."""
    pane_opens: Literal["when asked", "if there is room", "always"]
    """On a phone. Beside a wide board it is always open."""
    notes: NotesView | None
    apart: Apart | None
    crossed: str
    """Colours that the notes rule out."""
    few_colours: list[FewColours | None]
    hint: HintView | None
    clues: list[Words]
    suggestion: str
    ending: Ending | None
    links: list[Link]


class BoardView(View):
    board: BoardPart
    coach: CoachPart


class WalkStep(TypedDict):
    hint: HintView
    notes: NotesView
    spoken: str


class RankedGuess(TypedDict):
    code: RowView
    verdict: str
    detail: str


class RowsWord(TypedDict):
    mark: str
    word: str


class Judgement(TypedDict):
    rows: list[RowsWord]
    play: str
    luck: str


class Share(TypedDict):
    title: str
    text: str
    code: str
    about_code: str
    has_a_score: bool
    """To beat. Only the link carries it, so the link comes first."""
    route: str
    link: str


class BoardReply(Reply, total=False):
    walk: list[WalkStep]
    judgement: Judgement
    share: Share


class Submit(Press):
    code: str
    """With 0 for an empty hole."""
    row: NotRequired[int]
    """The row that it replaces, in a mode where rows can be changed."""


class GiveAnswer(Press):
    row: int
    answer: list[int | None]


class Choose(Press):
    value: str


class SetUpBoard(Press):
    board: BoardSize


class AboutRecord(Command):
    """A command about a finished game, which need not be the one on show."""

    record: str
