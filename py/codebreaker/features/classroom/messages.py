"""What the class's page and the engine say to one another."""

from typing import Literal, NotRequired, TypedDict

from codebreaker.app.messages import Command, Question, Reply, TextFile
from codebreaker.school.messages import Breakdown, Mark


class ToCheck(TypedDict):
    pupil: str
    exercise: str
    program: str


class Cell(TypedDict):
    exercise: str
    state: Literal["none", "unchecked", "stuck", "passed"]
    ticks: list[bool]
    detail: str
    spoken: str
    """What the ticks, or their absence, show."""


class PupilRow(TypedDict):
    pupil: str
    name: str
    cells: list[Cell]
    lessons: list[bool]
    lessons_done: str


class Column(TypedDict):
    title: str
    passed: str


class Sticking(TypedDict):
    """A step on which pupils are stuck."""

    step: str
    pupils: str
    mistake: str
    names: list[str]


class Place(TypedDict):
    place: str
    name: str
    is_pupil: bool
    figures: list[str]


class ClassPage(TypedDict):
    words: dict[str, str]
    summary: str
    limits: str
    most_files: int
    largest_program: int
    """In bytes."""
    unchecked: int
    columns: list[Column]
    lesson_titles: list[str]
    rows: list[PupilRow]
    sticking: list[Sticking]
    tournament: list[Place]
    tournament_notes: list[str]


class ProgramPage(TypedDict):
    verdict: str
    notes: list[str]
    program: str
    mark: Mark | None


class PupilPage(TypedDict):
    title: str
    saved: int
    path: list[str]
    question: Question
    program: ProgramPage | None


class Arrival(TypedDict):
    file: str
    is_taken: bool
    said: str
    """Empty if it was simply taken."""


class ShowClass(Command):
    hides_names: bool


class TakeFile(Command):
    """With neither text nor content, it could not be read, or was too large to be worth it."""

    name: str
    size: int
    modified: int
    text: NotRequired[str]
    """Of a file that begins as JSON does."""
    content: NotRequired[list[int]]
    """The bytes of any other."""


class WithMark(Command):
    checked: ToCheck
    outcome: Mark | Breakdown


class AboutPupil(ShowClass):
    pupil: str
    exercise: str
    """Empty for the pupil as a whole."""


class ClassReply(Reply, total=False):
    classroom: ClassPage
    arrival: Arrival
    to_check: list[ToCheck]
    pupil: PupilPage
    spreadsheet: TextFile
