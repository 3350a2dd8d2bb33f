"""Every message between the page and the engine.

This is the one definition: mypy checks the engine against it, and tsc checks the page against
the declarations that `tools.protocol_types` writes from it.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

Action: TypeAlias = Literal[
    "check", "inspect", "answer", "choose", "new", "replay", "restart", "reveal", "give_up",
    "hint", "suggest", "take_hint", "note", "cross", "undo", "deductions", "solution",
    "review", "retry", "par", "share", "send", "board", "analyse", "explore", "remove_row",
    "keep_in_head", "set_on_board", "next_guess", "mend", "thinking", "go_on", "show_me",
    "practise", "calendar", "match", "set_for_a_friend", "send_puzzle", "lab", "save_program",
    "open_program", "download_program", "record_run", "standings", "watch",
]  # fmt: skip
"""What a mode can allow. Each is the name of a command, of a button, or of both."""
SettingName: TypeAlias = Literal["symbols", "codes_left", "warn", "strict", "theme"]
Theme: TypeAlias = Literal["system", "light", "dark"]
PegMark: TypeAlias = Literal["exact", "partial", "none"]
RunOutcome: TypeAlias = Literal["passed", "ran", "failed"]
ProgramChoice: TypeAlias = Literal["ours", "theirs", "both"]
DayState: TypeAlias = Literal["", "open", "won", "lost", "uncounted"]
"""A win that is no part of any streak is `uncounted`."""
Cell: TypeAlias = Literal["open", "out", "certain"]


class Part(TypedDict):
    """A peg, row or hole in a sentence: `value` to draw it by, and `text` to say."""

    kind: Literal["peg", "pegs", "code", "row", "hole"]
    value: str
    text: str


Words: TypeAlias = list[str | Part]


class Settings(TypedDict):
    symbols: bool
    codes_left: bool
    warn: bool
    strict: bool
    theme: Theme


class Board(TypedDict):
    pegs: int
    colours: int
    repeats: bool
    rows: int
    devious: bool


class Tile(TypedDict):
    label: str
    value: str
    control: NotRequired[Literal["codes_left", "board"]]
    """What pressing the tile changes."""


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


class RowView(TypedDict):
    guess: str
    answer: list[int] | None
    label: str
    left: str
    meaning: str
    """The answer, spelled out."""
    marks: list[PegMark]
    """How each peg scored, once the secret may be seen."""


class Question(TypedDict):
    question: str
    consequence: str
    verb: str


class ColourNotes(TypedDict):
    colour: str
    cells: list[Cell]
    own: list[bool]
    """For each cell and then for the count: whether the player noted it, or it follows."""
    count: Option


class NotesView(TypedDict):
    colours: list[ColourNotes]
    counts: list[Option]
    """What can be said of how many there are."""
    code: str
    """Empty until every hole is certain."""
    warning: str


class Spot(TypedDict):
    """A peg that a hint points to."""

    row: int
    hole: int
    state: Cell


class NoteSpot(TypedDict):
    """A place in the notes that a hint points to. The count comes after the holes."""

    colour: str
    place: int
    role: Literal["premise", "supposed", "new", "wrong"]
    state: Cell


class HintView(TypedDict):
    name: str
    lines: list[Words]
    conclusion: Words
    take: str
    """The label of the button that acts on it; empty when there is nothing to do."""
    rows: list[int]
    pegs: list[Spot]
    notes: list[NoteSpot]
    imagined: NotesView | None
    """In a "what if", the notes as they would be."""
    lesson: str
    supposes: bool
    ghosts: str
    """Pegs to show over the covered secret, with 0 for none."""


class View(TypedDict):
    """All that the page draws. It holds the secret only once the player may see it."""

    route: str
    """Names this very game, such as `daily/easy/2027-03-15`."""
    address: str
    """What the URL shows, such as `daily/easy`."""
    mode: str
    screen: Literal["board", "lab"]
    record: str
    game: str
    turn: int
    title: str
    level: str
    """Empty in a mode that has no levels."""
    level_routes: dict[str, str]
    """Where choosing each level leads."""
    small_boards: Choice | None
    """Offered after the levels. Its options are keys of `level_routes`."""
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
    outcome: Literal["", "won", "lost"]
    note: Words
    highlight: list[int]
    actions: list[Action]
    go_on: str
    """The label of the main button, when that is the action `go_on`."""
    ending: list[str]
    """Short facts about a finished game."""
    counts_down: bool
    """Whether to show how long it is until the next day's code."""
    pane: Literal["", "notes"]
    """One that must stay open."""
    spent: list[Action]
    """Used up, but left in place so that other buttons do not move under the thumb."""
    questions: dict[str, Question]
    """What to ask before an action."""
    crossed: str
    """Colours that the notes rule out."""
    notes: NotesView | None
    hint: HintView | None
    clues: list[Words]
    suggestion: str
    links: list[Link]
    choice: Choice | None
    settings: Settings


class WalkStep(TypedDict):
    hint: HintView
    notes: NotesView
    spoken: str


class Split(TypedDict):
    """How one guess divides the codes left."""

    title: str
    code: RowView
    sizes: list[int]
    caption: str


class ReviewRow(TypedDict):
    row: RowView
    mark: Literal["", "best", "good", "slip", "mistake", "wasted"]
    """Empty for a row that came with a puzzle."""
    verdict: str
    tiles: list[Tile]
    why: Words
    splits: list[Split]
    lesson: Link | None
    can_retry: bool
    analysis: str


class Review(TypedDict):
    title: str
    secret: RowView
    rows: list[ReviewRow]
    complete: bool
    totals: list[Tile]
    moment: Words
    moment_row: int | None


class RankedGuess(TypedDict):
    code: RowView
    verdict: str
    detail: str


class Exploration(TypedDict):
    best: list[RankedGuess]
    counts: dict[str, list[Bar]]
    """For each colour, how many of the codes left have it in each hole."""
    codes: list[RowView]
    earlier: int | None
    later: int | None
    """Where the lists before and after this one start."""
    total: int
    caption: str


class Thought(TypedDict):
    """Why the computer made one guess."""

    title: str
    rule: str
    compared: list[RankedGuess]
    chart: Chart


class Thinking(TypedDict):
    survived: str
    """A hex digit for each code of the board: one more than the answers it fits, or 0."""
    answers: int
    codes: list[RowView]
    """The same codes, if there are few enough to draw."""
    caption: str
    thoughts: list[Thought]


class Day(TypedDict):
    number: int
    route: str
    """Empty for a day that is not out yet."""
    state: DayState
    mark: str
    label: str
    is_today: bool


class Calendar(TypedDict):
    title: str
    weekdays: list[str]
    blanks: int
    days: list[Day]
    key: str
    """What the marks mean, where that is not plain."""
    earlier: str
    later: str
    """The months either side, such as 2027-03; empty if there is none."""
    tiles: list[Tile]
    levels: list[Link]


class Unfinished(TypedDict):
    title: str
    detail: str
    route: str


class Par(TypedDict):
    sentence: str
    rows: list[RowView]


class StatsSection(TypedDict):
    mode: str
    title: str
    tiles: list[Tile]
    chart: Chart | None


class LevelStats(TypedDict):
    level: str
    sections: list[StatsSection]


class RecentGame(TypedDict):
    record: str
    ended: int
    title: str
    detail: str


class Stats(TypedDict):
    levels: list[LevelStats]
    trend: Chart
    unrated: bool
    recent: list[RecentGame]


class Share(TypedDict):
    title: str
    text: str
    code: str
    route: str
    link: str


class TextFile(TypedDict):
    name: str
    text: str


class ProgramClash(TypedDict):
    """A backup's program that differs from the one here."""

    record: str
    title: str
    ours: str
    theirs: str
    options: list[Option]


class LabTab(TypedDict):
    label: str
    name: str
    route: str
    is_current: bool
    is_passed: bool


class ExerciseView(TypedDict):
    """In its texts, `backticks` surround code."""

    name: str
    brief: list[str]
    helps: list[str]
    reference: list[str]
    program: str
    starter: str
    solution: str
    longest: int
    board: str
    boards: Choice | None
    """The values are routes."""
    next: Link | None


class Plan(TypedDict):
    title: str
    aim: str
    stages: list[Tile]


class Guide(TypedDict):
    notes: list[str]
    plans: list[Plan]


class PaperPuzzle(TypedDict):
    title: str
    rows: list[RowView]
    code: str
    secret: RowView
    steps: list[Words]


class Paper(TypedDict):
    choices: list[Choice]
    """The values are routes."""
    another: str
    sheet: int
    """Its number, which may follow `another` in a route."""
    heading: str
    instructions: str
    key_heading: str
    key_note: str
    colours: str
    puzzles: list[PaperPuzzle]


class LabPage(TypedDict):
    title: str
    tabs: list[LabTab]
    words: dict[str, str]
    exercise: NotRequired[ExerciseView]
    guide: NotRequired[Guide]
    paper: NotRequired[Paper]


class Standing(TypedDict):
    name: str
    figures: list[str]
    """Total, average and worst game. Empty while they are being worked out."""
    chart: Chart


class Job(TypedDict):
    """One Run of a pupil's program, for the sandbox."""

    exercise: str
    board: str
    program: str
    seed: int


class Exhibit(TypedDict):
    """One line of a failing case: pegs, an answer, both, or else text."""

    label: str
    code: str
    answer: list[int]
    text: str
    spoken: str


class Verdict(TypedDict):
    outcome: RunOutcome
    message: Words
    case: list[Exhibit]
    lines: list[int]
    """The program's lines that led to an error, ending with the one at fault."""
    lengths: list[int]
    games: list[str]
    """Each secret's guesses, the longest games first."""


class Report(TypedDict):
    """From the sandbox."""

    printed: NotRequired[str]
    percent: NotRequired[int]
    why_slow: NotRequired[str]
    verdict: NotRequired[Verdict]
    then: NotRequired[Literal["ask", "end"]]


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
        "new", "replay", "restart", "reveal", "give_up", "hint", "suggest", "take_hint", "undo",
        "deductions", "solution", "par", "keep_in_head", "set_on_board", "next_guess", "mend",
        "thinking", "go_on", "show_me", "practise", "set_for_a_friend", "send_puzzle", "lab",
    ]  # fmt: skip
    at: Turn
    again: NotRequired[bool]
    """For a hint that was closed: show it again, and do not go on."""


class Submit(TypedDict):
    kind: Literal["check", "inspect"]
    at: Turn
    code: str
    """With 0 for an empty hole."""
    row: NotRequired[int]
    """The row that it replaces, in a mode where rows can be changed."""


class Cross(TypedDict):
    kind: Literal["cross"]
    at: Turn
    colour: str


class Note(TypedDict):
    """Steps a hole's mark on, or sets the colour's count to one of the options."""

    kind: Literal["note"]
    at: Turn
    colour: str
    hole: NotRequired[int]
    count: NotRequired[str]


class GiveAnswer(TypedDict):
    kind: Literal["answer"]
    at: Turn
    row: int
    answer: list[int | None]


class RemoveRow(TypedDict):
    kind: Literal["remove_row"]
    at: Turn
    row: int


class Explore(TypedDict):
    kind: Literal["explore"]
    at: Turn
    first: int
    """Which of the codes left to list from."""


class OpenCalendar(TypedDict):
    kind: Literal["calendar"]
    at: Turn
    month: str
    """Empty for the month of the game on show."""


class StartMatch(TypedDict):
    kind: Literal["match"]
    at: Turn
    names: list[str]
    rounds: int


class Choose(TypedDict):
    kind: Literal["choose"]
    at: Turn
    value: str


class SetUpBoard(TypedDict):
    kind: Literal["board"]
    at: Turn
    board: Board


class AboutRow(TypedDict):
    """`review` covers the rows before `row`; `retry` starts again at it."""

    kind: Literal["review", "retry"]
    record: str
    row: int
    confirmed: NotRequired[bool]


class AboutRecord(TypedDict):
    kind: Literal["share", "send", "analyse"]
    record: str


class Paste(TypedDict):
    kind: Literal["join"]
    text: str


class Import(TypedDict):
    kind: Literal["import"]
    text: str
    choices: NotRequired[dict[str, ProgramChoice]]
    """For the record of each `ProgramClash`."""


class WithText(TypedDict):
    """A program; or, to watch, one game's guesses."""

    kind: Literal["save_program", "download_program", "watch"]
    at: Turn
    text: str


class OpenProgram(TypedDict):
    kind: Literal["open_program"]
    at: Turn
    content: list[int]
    """The file's bytes."""


class AfterRun(TypedDict):
    kind: Literal["record_run", "standings"]
    at: Turn
    passed: bool
    lengths: list[int]


class ChangeSetting(TypedDict):
    kind: Literal["setting"]
    name: SettingName
    value: bool | str


class Plain(TypedDict):
    kind: Literal["stats", "rate", "reset", "export", "unfinished"]


Command: TypeAlias = (
    Open | Press | Submit | Cross | Note | GiveAnswer | RemoveRow | Explore | Choose | SetUpBoard
    | OpenCalendar | StartMatch | AboutRow | AboutRecord | Paste | ChangeSetting | Plain
    | Import | WithText | OpenProgram | AfterRun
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


class Reply(TypedDict):
    confirm: NotRequired[Question]
    """What is still to do. If the player agrees, the command is sent again as `confirmed`."""
    if_unsaved: NotRequired[str]
    """The writes are all or nothing, and this is what to say if there is no room for them."""
    view: NotRequired[View]
    aloud: NotRequired[str]
    """For a screen reader, ahead of the message: what others can see for themselves."""
    message: NotRequired[Words]
    refused: NotRequired[bool]
    highlight: NotRequired[list[int]]
    go: NotRequired[str]
    review: NotRequired[Review]
    walk: NotRequired[list[WalkStep]]
    exploration: NotRequired[Exploration]
    thinking: NotRequired[Thinking]
    calendar: NotRequired[Calendar]
    unfinished: NotRequired[list[Unfinished]]
    par: NotRequired[Par]
    stats: NotRequired[Stats]
    share: NotRequired[Share]
    backup: NotRequired[TextFile]
    clashes: NotRequired[list[ProgramClash]]
    """Nothing was imported. The command is to be sent again, with a choice for each."""
    lab: NotRequired[LabPage]
    program: NotRequired[TextFile]
    standings: NotRequired[list[Standing]]
    rows: NotRequired[list[RowView]]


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
    words: dict[str, str]
    count_labels: list[list[str]]
    """For exact and for partial, what each number on the answer pad is called."""
