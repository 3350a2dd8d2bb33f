"""The messages between the page and the engine that belong to no one feature.

The board and each feature define theirs beside the code that uses them. mypy checks the engine
against them all, and tsc checks the page against what `tools.message_types` writes from them.
"""

from typing import Literal, NotRequired, TypedDict

from codebreaker.store.settings import Settings
from codebreaker.text.catalogue import Words
from codebreaker.text.regions import Region


class Tile(TypedDict):
    label: str
    value: str
    changes_board: NotRequired[bool]
    """Whether pressing it opens the form for another board."""


class Link(TypedDict):
    label: str
    route: str


class Option(TypedDict):
    value: str
    label: str
    detail: str


class Choice(TypedDict):
    label: str
    chosen: str
    options: list[Option]


class Bar(TypedDict):
    label: str
    spoken: str
    value: float
    shown: str
    marked: bool


class Chart(TypedDict):
    caption: str
    bars: list[Bar]


class Curve(TypedDict):
    """A figure as it has risen and fallen."""

    values: list[int]
    spoken: str


class Question(TypedDict):
    question: str
    consequence: str
    verb: str
    other: NotRequired[str]
    """A second way to agree."""


class TextFile(TypedDict):
    name: str
    text: str


class Unfinished(TypedDict):
    title: str
    detail: str
    route: str
    last_guess: NotRequired[str]


class Stop(TypedDict):
    """A lesson, or a few puzzles, on the path."""

    route: str
    icon: str
    title: str
    detail: str
    is_done: bool
    stars: int | None
    """Out of three, for puzzles solved without hints. None for a lesson."""


class Weekday(TypedDict):
    name: str
    label: str
    is_kept: bool
    is_today: bool


class TodaysGame(Link):
    pegs: str
    """To picture it by, with 0 for a cover."""
    detail: str
    """How hard it is, or how it went."""
    end: Literal["open", "won", "lost"]


class Today(TypedDict):
    """The home's first card."""

    streak: str
    week: list[Weekday]
    code: TodaysGame
    levels: Choice
    """Each option's value is the route of today's code on that level."""
    puzzle: TodaysGame
    onward: Link | None
    """None once both have been played."""


class Card(Link):
    """A main way to play, and where the player stands in it."""

    detail: str
    pegs: NotRequired[str]
    curve: NotRequired[Curve]
    share_done: NotRequired[float]
    figure: NotRequired[str]


class StatsSection(TypedDict):
    mode: str
    title: str
    tiles: list[Tile]
    chart: Chart | None
    curve: NotRequired[Curve]
    lines: NotRequired[list[str]]
    link: NotRequired[Link]


class View(TypedDict):
    """The frame of every screen. The board adds its parts to it, and a feature its own."""

    feature: str
    mode: str
    route: str
    """Names this very game, such as `daily/easy/2027-03-15`."""
    address: str
    """What the URL shows, such as `daily/easy`."""
    game: str
    turn: int
    title: str
    note: Words
    actions: list[str]
    """What is allowed now. Each is the name of a command, of a button, or of both."""
    questions: dict[str, Question]
    """What to ask before an action."""
    settings: Settings
    is_resumed: bool
    """Whether the bare address comes back to it."""
    wakes_to_home: bool
    """Whether, left like this, the next day's first start opens the home in its place."""


class Turn(TypedDict):
    """The game and turn that the player was looking at."""

    route: str
    address: str
    game: str
    turn: int


class Command(TypedDict):
    """Its `kind` names its handler: `check` goes to `on_check`."""

    kind: str


class Press(Command):
    """A command about the game on show, which goes to that game's mode."""

    at: Turn


class Open(Command):
    route: str
    is_a_start: NotRequired[bool]


class Refresh(Open):
    shown: NotRequired[str]
    """The route of the very game on show."""


class Request(TypedDict):
    command: Command
    changes: dict[str, str | None]
    """Saved records that differ from those last sent; null for one that is gone."""
    today: str
    now: int
    entropy: str
    """32 random bytes, in hexadecimal."""
    site: str
    languages: NotRequired[list[str]]
    """The browser's, for its region."""
    players: NotRequired[dict[str, str]]
    """The `player` record on each shelf of this device that has one."""
    shelf: NotRequired[str]
    """The one whose records these are."""


class Reply(TypedDict, total=False):
    """What any command can answer. A feature that has more to send extends it."""

    view: View
    message: Words
    aloud: str
    """For a screen reader, ahead of the message: what others can see for themselves."""
    refused: bool
    highlight: list[int]
    go: str
    confirm: Question
    """What is still to do. If the player agrees, the command is sent again as `confirmed`."""
    if_unsaved: str
    """The writes are all or nothing, and this is what to say if there is no room for them."""


class Response(TypedDict):
    reply: Reply
    writes: dict[str, str | None]
    notices: list[str]
    region: Region
    is_outdated: NotRequired[bool]
    """A record comes from a newer version. Nothing was done, and the tab must reload."""


class Prerendered(TypedDict):
    """What the build puts in the page so that it can draw a board before the engine starts."""

    view_format: str
    colour_names: dict[str, str]
    blank_views: dict[str, View]
    default_route: str
    largest_backup: int
    words: dict[str, str]
    count_labels: list[list[str]]
    """For exact and for partial, what each number on the answer pad is called."""
