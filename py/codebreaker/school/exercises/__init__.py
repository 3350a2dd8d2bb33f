"""The exercises, one module each, in order. Each one's check has the same name in `checks`."""

from importlib import import_module
from typing import NamedTuple

from codebreaker.core.rules import Code, Refusal
from codebreaker.text.catalogue import _

EXERCISES = (
    "score",
    "game",
    "keep",
    "any",
    "smallest",
    "discover",
    "own",
)


class Step(NamedTuple):
    """The texts are marked for the catalogue. In them, `backticks` surround program text."""

    name: str
    task: tuple[str, ...]
    helps: tuple[str, ...]
    solution: str
    """A whole program, which does this step and those before it."""
    example: tuple[Code, ...] = ()
    """A secret, and guesses to show under it with their answers."""
    is_extra: bool = False
    """The exercise is passed without it."""


class Exercise(NamedTuple):
    title: str
    starter: str
    steps: tuple[Step, ...]
    given: tuple[str, ...] = ("score", "groups", "CODES")
    """Besides `show`, which every program has."""
    start: str = 'lab.play_every_secret(choose, "{board}")'
    """The line that sets a downloaded program going."""
    is_strategy: bool = True
    is_a_game: bool = False
    """Then Play runs `start`."""
    figures: tuple[tuple[str, int], ...] = ()
    """For the placeholders in its tasks, since each region writes a long number its own way."""

    @property
    def steps_to_pass(self) -> int:
        return sum(not step.is_extra for step in self.steps)

    @property
    def solution(self) -> str:
        return self.steps[-1].solution


def exercise_named(name: str) -> Exercise:
    if name not in EXERCISES:
        raise Refusal("The lab has no such exercise.")
    exercise: Exercise = import_module(f"{__name__}.{name}").EXERCISE
    return exercise


def numbered_title(name: str) -> str:
    title = _(exercise_named(name).title)
    return _("{number}. {title}", number=EXERCISES.index(name) + 1, title=title)
