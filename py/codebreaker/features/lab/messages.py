"""What the lab's page, the engine and the sandbox say to one another."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from codebreaker.app.messages import Chart, Choice, Link, Press, Reply, TextFile, Tile
from codebreaker.board.messages import RowView
from codebreaker.text.catalogue import Words

RunOutcome: TypeAlias = Literal["passed", "ran", "failed"]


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


class CaseLine(TypedDict):
    """One line of a failing case: pegs, an answer, both, or else text."""

    label: str
    code: str
    answer: list[int]
    text: str
    spoken: str


class Verdict(TypedDict):
    outcome: RunOutcome
    message: Words
    case: list[CaseLine]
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


class WithText(Press):
    """A program; or, to watch, one game's guesses."""

    text: str


class OpenProgram(Press):
    content: list[int]
    """The file's bytes."""


class AfterRun(Press):
    passed: bool
    lengths: list[int]


class LabReply(Reply, total=False):
    lab: LabPage
    program: TextFile
    standings: list[Standing]
    rows: list[RowView]
