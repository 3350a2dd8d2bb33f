"""What a sandbox is asked to do, and what it answers."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from codebreaker.text.catalogue import Words

RunOutcome: TypeAlias = Literal["passed", "ran", "failed"]


class CaseLine(TypedDict):
    """One line of an example or a failing case: pegs, an answer, or what a program wrote."""

    label: str
    code: str
    answer: list[int]
    printed: str
    spoken: str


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


Breakdown: TypeAlias = Literal["too_slow", "too_deep", "crashed"]
"""Why a program gave nothing to judge."""


class Mark(TypedDict):
    steps: int
    mistake: str
    advice: Words
    case: list[CaseLine]
    line: int
    """The one at fault, or 0."""
    total: int
    """Of a strategy that found every secret, or 0."""
    worst: int
    is_estimate: bool


class Testimony(TypedDict):
    """From a pupil's sandbox, and so not to be trusted."""

    percent: NotRequired[int]
    evidence: NotRequired[str]
    guess: NotRequired[str]


class Ruling(TypedDict):
    """From the judge's sandbox: the mark, or else rows for which it wants the program's guess."""

    mark: NotRequired[Mark]
    history: NotRequired[str]
