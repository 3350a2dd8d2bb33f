"""What a sandbox is asked to do, and what it answers."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from codebreaker.text.catalogue import Words

RunOutcome: TypeAlias = Literal["passed", "ran", "failed", "unsure"]
"""A check is unsure of a game that does not keep to the task's contract."""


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
    steps_done: NotRequired[int]
    """So far. They count even if the check is then stopped."""
    verdict: NotRequired[Verdict]
    then: NotRequired[Literal["ask", "ask unseen", "end"]]


Breakdown: TypeAlias = Literal["too_slow", "too_deep", "crashed"]
"""Why a program's check did not get to its end."""


Doubt: TypeAlias = Literal["", "unsure", "unfinished"]
"""Why a program may deserve more steps than its check gave it."""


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
    """Only Random's total, and those that an earlier release marked."""
    doubt: Doubt


class Testimony(TypedDict):
    """From a pupil's sandbox, and so not to be trusted."""

    percent: NotRequired[int]
    evidence: NotRequired[str]
    """Sent again after each step, in case there is no time for the next."""
    is_final: NotRequired[bool]


class Ruling(TypedDict):
    """From the judge's sandbox."""

    mark: NotRequired[Mark]
