"""Every message between the page and the engine.

This is the one definition: mypy checks the engine against it, and tsc checks the page against
the declarations that `tools.protocol_types` writes from it.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

Action: TypeAlias = Literal[
    "new", "reveal", "hint", "suggest", "cross", "give_up", "review", "rival", "share", "send",
    "replay", "board", "keep_in_head", "set_on_board", "next_guess", "mend",
]  # fmt: skip
SettingName: TypeAlias = Literal["symbols", "codes_left", "warn"]


class Settings(TypedDict):
    symbols: bool
    codes_left: bool
    warn: bool


class Board(TypedDict):
    pegs: int
    colours: int
    repeats: bool
    rows: int
    devious: bool


class Tile(TypedDict):
    label: str
    value: str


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
    value: int
    marked: bool


class Chart(TypedDict):
    caption: str
    axis: str
    bars: list[Bar]


class RowView(TypedDict):
    guess: str
    answer: list[int] | None
    label: str
    left: str


class HintView(TypedDict):
    sentence: str
    is_clue: bool
    guess: str | None


class View(TypedDict):
    """All that the page draws. It holds the secret only once the player may see it."""

    route: str
    """Names this very game, such as `daily/easy/2027-03-15`."""
    address: str
    """What the URL shows, such as `daily/easy`."""
    record: str
    game: str
    turn: int
    title: str
    level: str
    """Empty in a mode that has no levels."""
    level_routes: dict[str, str]
    """Where choosing each level leads."""
    board: Board
    tiles: list[Tile]
    secret: str
    """A digit a hole, with 0 for a covered peg."""
    secret_label: str
    rows: list[RowView]
    input: Literal["code", "answer", "none"]
    submit: str
    drafts_secret: bool
    """Whether the draft row takes the player's own secret, and not a guess."""
    mendable: bool
    outcome: Literal["", "won", "lost"]
    note: str
    highlight: list[int]
    actions: list[Action]
    abandon_warning: str
    crossed: str
    hints: list[HintView]
    links: list[Link]
    choice: Choice | None
    charts: list[Chart]
    settings: Settings


class BestGuess(TypedDict):
    code: RowView
    chart: Chart


class ReviewRow(TypedDict):
    row: RowView
    tiles: list[Tile]
    sentence: str
    """Empty for a row that came with a puzzle."""
    chart: Chart
    best: BestGuess | None
    codes: list[RowView]


class Review(TypedDict):
    title: str
    secret: RowView
    rows: list[ReviewRow]
    complete: bool
    summary: str
    steps: list[str]


class Rival(TypedDict):
    sentence: str
    rows: list[RowView]


class LevelStats(TypedDict):
    level: str
    classic: list[Tile]
    chart: Chart
    daily: list[Tile]
    puzzles: list[Tile]


class RecentGame(TypedDict):
    record: str
    ended: int
    title: str
    detail: str


class Stats(TypedDict):
    levels: list[LevelStats]
    skill: Chart
    unrated: bool
    recent: list[RecentGame]


class Share(TypedDict):
    title: str
    text: str
    code: str
    route: str


class Backup(TypedDict):
    name: str
    text: str


class Turn(TypedDict):
    """The game and turn that the player was looking at."""

    route: str
    address: str
    game: str
    turn: int


class Open(TypedDict):
    kind: Literal["open", "refresh"]
    route: str


class Press(TypedDict):
    kind: Literal[
        "new", "reveal", "give_up", "hint", "suggest", "rival",
        "keep_in_head", "set_on_board", "next_guess", "mend",
    ]  # fmt: skip
    at: Turn


class Submit(TypedDict):
    kind: Literal["check", "inspect"]
    at: Turn
    code: str


class Cross(TypedDict):
    kind: Literal["cross"]
    at: Turn
    colour: str


class GiveAnswer(TypedDict):
    kind: Literal["answer"]
    at: Turn
    row: int
    answer: list[int]


class Choose(TypedDict):
    kind: Literal["choose"]
    at: Turn
    value: str


class SetUpBoard(TypedDict):
    kind: Literal["set_up_board"]
    board: Board


class AboutRow(TypedDict):
    """`review` covers the rows before `row`; `retry` starts again at it."""

    kind: Literal["review", "retry"]
    record: str
    row: int
    confirmed: NotRequired[bool]


class AboutRecord(TypedDict):
    kind: Literal["share", "send"]
    record: str


class Paste(TypedDict):
    kind: Literal["join", "import"]
    text: str


class ChangeSetting(TypedDict):
    kind: Literal["setting"]
    name: SettingName
    value: bool


class Plain(TypedDict):
    kind: Literal["stats", "rate", "reset", "export"]


Command: TypeAlias = (
    Open | Press | Submit | Cross | GiveAnswer | Choose | SetUpBoard
    | AboutRow | AboutRecord | Paste | ChangeSetting | Plain
)  # fmt: skip


class Request(TypedDict):
    command: Command
    changes: dict[str, str | None]
    """Saved records that differ from those last sent; null for one that is gone."""
    today: str
    now: int
    entropy: str
    """32 random bytes, in hexadecimal."""
    site: str


class Question(TypedDict):
    question: str
    consequence: str
    verb: str


class Reply(TypedDict):
    confirm: NotRequired[Question]
    """Nothing was done. If the player agrees, the command is sent again as `confirmed`."""
    if_unsaved: NotRequired[str]
    """The writes are all or nothing, and this is what to say if there is no room for them."""
    view: NotRequired[View]
    message: NotRequired[str]
    refused: NotRequired[bool]
    highlight: NotRequired[list[int]]
    go: NotRequired[str]
    review: NotRequired[Review]
    rival: NotRequired[Rival]
    stats: NotRequired[Stats]
    share: NotRequired[Share]
    backup: NotRequired[Backup]


class Response(TypedDict):
    reply: Reply
    writes: dict[str, str | None]
    notices: list[str]


class Prerendered(TypedDict):
    """What the build puts in the page so that it can draw a board before the engine starts."""

    view_format: str
    colour_names: dict[str, str]
    blank_views: dict[str, View]
    default_route: str
    largest_backup: int
    backup_too_large: str
