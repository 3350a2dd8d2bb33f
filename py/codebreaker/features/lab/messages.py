"""What the lab's page, the engine and the sandbox say to one another."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from codebreaker.app.messages import Chart, Choice, Link, Press, Reply, TextFile, Tile
from codebreaker.board.messages import RowView
from codebreaker.store.player import Neighbour
from codebreaker.text.catalogue import Words

RunOutcome: TypeAlias = Literal["passed", "ran", "failed"]


class CaseLine(TypedDict):
    """One line of an example or a failing case: pegs, an answer, or what a program wrote."""

    label: str
    code: str
    answer: list[int]
    printed: str
    spoken: str


class StepView(TypedDict):
    label: str
    is_extra: bool
    task: list[Words]
    example: list[CaseLine]
    helps: list[Words]
    solution: str


class Helper(TypedDict):
    """A name that every program in an exercise can use."""

    program: str
    detail: str


class ExerciseView(TypedDict):
    name: str
    steps: list[StepView]
    steps_done: int
    helpers: list[Helper]
    reference: list[Words]
    program: str
    starter: str
    longest: int
    is_a_game: bool
    board: str
    boards: Choice | None
    """The values are routes."""
    next: Link | None


class Plan(TypedDict):
    title: str
    aim: str
    stages: list[Tile]
    notes: list[Tile]
    """What to project, the usual mistakes, and a task for the quick."""


class Comparison(TypedDict):
    """A table of two columns."""

    title: str
    headings: list[str]
    pairs: list[Tile]


class Guide(TypedDict):
    checklist_title: str
    checklist: list[str]
    notes: list[str]
    marking: Link | None
    plans: list[Plan]
    worksheet: str
    """The heading over the comparisons."""
    comparisons: list[Comparison]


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
    pages: Choice
    """The values are routes."""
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
    languages: NotRequired[list[str]]
    is_play: NotRequired[bool]
    """Start the pupil's game, and check nothing."""
    runner: NotRequired[str]
    """A module whose `Run` is to take the job, in place of the lab's own."""


class Repair(TypedDict):
    """A character that Python cannot read, and the whole program with all such mended."""

    line: int
    column: int
    program: str


class Moment(TypedDict):
    """Just after one line has run."""

    line: int
    said: Words
    variables: dict[str, str]


class Verdict(TypedDict):
    outcome: RunOutcome
    steps_done: int
    mistake: str
    """Its name, or the kind of error. Empty if nothing went wrong."""
    done: list[Words]
    """What each step that was done has shown, unless the message says it."""
    message: Words
    case: list[CaseLine]
    moments: list[Moment]
    """The failing case, line by line."""
    lines: list[int]
    """The program's lines that led to what is wrong, ending with the one at fault."""
    on_the_line: str
    repair: Repair | None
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
    steps_done: int
    lengths: list[int]


class HandIn(Press):
    name: NotRequired[str]
    others: list[Neighbour]


class LabReply(Reply, total=False):
    lab: LabPage
    program: TextFile
    hand_in: TextFile
    needs_a_name: bool
    repair: Repair
    standings: list[Standing]
    rows: list[RowView]
