"""What the lab's page and the engine say to one another."""

from typing import NotRequired, TypedDict

from codebreaker.app.messages import Chart, Choice, Link, Press, Reply, TextFile, Tile
from codebreaker.board.messages import BoardSize, RowView
from codebreaker.school.messages import CaseLine, Repair
from codebreaker.text.catalogue import Words


class StepView(TypedDict):
    label: str
    is_extra: bool
    task: list[Words]
    example: list[CaseLine]
    helps: list[Words]
    solution: str
    helps_opened: int
    """The solution counts as one more, after the last."""


class Helper(TypedDict):
    """A name that every program in an exercise can use."""

    program: str
    detail: str


class EarlierProgram(TypedDict):
    label: str
    text: str


class PupilView(TypedDict):
    name: str
    not_handed_in: str
    """The exercises, as a list to be read."""
    is_empty: bool


class ExerciseView(TypedDict):
    name: str
    steps: list[StepView]
    steps_done: int
    earlier: list[EarlierProgram]
    """Those that earned ticks."""
    comments: list[str]
    working: PupilView
    helpers: list[Helper]
    reference: list[Words]
    program: str
    starter: str
    longest: int
    is_a_game: bool
    board: str
    size: BoardSize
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
    marking: Link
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


class HandoutExercise(TypedDict):
    title: str
    starter: str
    steps: list[StepView]


class LabPage(TypedDict):
    title: str
    pages: Choice
    """The values are routes."""
    words: dict[str, str]
    carry_on: str
    """Where to go after opening a file: to a teacher's comment, or else to the next exercise."""
    exercise: NotRequired[ExerciseView]
    guide: NotRequired[Guide]
    paper: NotRequired[Paper]
    handout: NotRequired[list[HandoutExercise]]


class Standing(TypedDict):
    name: str
    figures: list[str]
    """Total, average and worst game. Empty while they are being worked out."""
    chart: Chart


class WithText(Press):
    """A program; or, to watch, one game's guesses."""

    text: str


class OpenProgram(Press):
    content: list[int]
    """The file's bytes."""


class AfterRun(Press):
    steps_done: int
    lengths: list[int]
    text: NotRequired[str]
    """The program that was run, to be kept with its ticks."""


class OpenHelp(Press):
    step: int
    piece: int
    """Both count from 0. The solution comes after the last piece."""


class HandIn(Press):
    name: NotRequired[str]


class SomeoneElse(Press):
    name: str


class Newcomer(TypedDict):
    shelf: str
    name: str
    work: str
    """A backup of what has been written since the last hand-in."""


class LabReply(Reply, total=False):
    lab: LabPage
    program: TextFile
    hand_in: TextFile
    working: PupilView
    newcomer: Newcomer
    repair: Repair
    standings: list[Standing]
    rows: list[RowView]
