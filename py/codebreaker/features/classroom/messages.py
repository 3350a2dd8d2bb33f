"""What the class's page and the engine say to one another."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from codebreaker.app.messages import Command, Link, Option, Question, Reply, TextFile
from codebreaker.school.messages import Mark

CellState: TypeAlias = Literal[
    "none", "unchecked", "begun", "stuck", "unsure", "unfinished", "passed"
]


class ToCheck(TypedDict):
    exercise: str
    text: str
    """The program's digest."""
    program: str


class Checked(TypedDict):
    exercise: str
    text: str
    mark: Mark


class Cell(TypedDict):
    exercise: str
    state: CellState
    ticks: list[bool]
    detail: str
    spoken: str
    """What the ticks, or their absence, show."""
    has_comment: bool


class PupilRow(TypedDict):
    pupil: str
    """Empty for a name on the class list that has handed in nothing."""
    name: str
    cells: list[Cell]
    steps: int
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


class ToLookAt(TypedDict):
    pupil: str
    exercise: str
    label: str


class MergeOffer(TypedDict):
    pupil: str
    other: str
    text: str
    is_one_name: bool


class Place(TypedDict):
    place: str
    name: str
    is_pupil: bool
    figures: list[str]


class Limits(TypedDict):
    """Sizes are in bytes."""

    most_files: int
    most_unpacked: int
    deepest_zip: int
    largest_program: int
    longest_comment: int


class ClassPage(TypedDict):
    words: dict[str, str]
    summary: str
    about_limits: str
    limits: Limits
    links: list[Link]
    pupils_link: str
    class_list: str
    unchecked: int
    columns: list[Column]
    has_lessons: bool
    rows: list[PupilRow]
    sticking: list[Sticking]
    to_look_at: list[ToLookAt]
    merge_offers: list[MergeOffer]
    tournament: list[Place]
    tournament_notes: list[str]


class VersionPage(TypedDict):
    label: str
    checked: ToCheck
    verdict: str
    mark: Mark | None


class WorkPage(TypedDict):
    """One pupil's work on one exercise."""

    title: str
    versions: list[VersionPage]
    """The best first."""
    help: str
    comment: str
    steps: list[Option]
    """Empty for a program that fits no exercise."""
    overruled: str
    runs_as: str
    """The exercise whose helpers it gets."""
    is_a_game: bool


class FileLine(TypedDict):
    file: str
    label: str


class PupilPage(TypedDict):
    title: str
    name: str
    """Empty while names are hidden."""
    files: list[FileLine]
    others: list[Option]
    absent: list[str]
    """Names on the class list that have no row. Merging with one takes that name."""
    path: list[str]
    question: Question


class Arrival(TypedDict):
    file: str
    is_taken: bool
    said: str
    """Empty if it was simply taken."""


class Incoming(TypedDict):
    """With neither text nor content, it could not be read, or was too large to be worth it."""

    path: str
    """With the folders and zips that it was in."""
    size: int
    text: NotRequired[str]
    """Of a file that begins as JSON does."""
    content: NotRequired[str]
    """The bytes of any other, in base 64."""


class Returned(TypedDict):
    name: str
    files: list[TextFile]


class ShowClass(Command):
    hides_names: bool


class TakeFiles(Command):
    files: list[Incoming]
    may_replace: NotRequired[bool]
    """The teacher has agreed that a saved class among them takes this one's place."""


class WithMarks(Command):
    marks: list[Checked]


class AboutPupil(Command):
    pupil: str


class ShowPupil(AboutPupil):
    hides_names: bool
    exercise: str
    """Empty for the pupil as a whole."""


class PupilText(AboutPupil):
    exercise: str
    text: str


class Overrule(AboutPupil):
    exercise: str
    steps: int | None


class TwoPupils(AboutPupil):
    other: str


class AboutFile(AboutPupil):
    file: str


class SetList(Command):
    text: str


class InOrder(Command):
    order: list[str]
    """Every row's key, or its name if it has none. Only the page can sort as the language does."""


class ClassReply(Reply, total=False):
    classroom: ClassPage
    arrivals: list[Arrival]
    replace_class: Question
    to_check: list[list[ToCheck]]
    pupil: PupilPage
    work: WorkPage
    spreadsheet: TextFile
    class_file: TextFile
    returned: Returned
