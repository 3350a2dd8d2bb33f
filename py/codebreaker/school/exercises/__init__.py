"""The exercises, one module each, in order. Each one's check has the same name in `checks`."""

from importlib import import_module
from typing import NamedTuple

from codebreaker.core.rules import Code, Refusal
from codebreaker.text.catalogue import _

EXERCISES = (
    "warmup",
    "score",
    "game",
    "keep",
    "any",
    "smallest",
    "discover",
    "own",
    "whole",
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
    functions: tuple[str, ...]
    """A file that defines one of these is taken for an answer to it."""
    given: tuple[str, ...] = ("score", "groups", "CODES", "show")
    start: str = ""
    """The line that sets a game going, at Play and in a download."""
    is_strategy: bool = True
    begins_with: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Exercises, and the functions of each that its program begins with."""
    figures: tuple[tuple[str, int], ...] = ()
    """For the placeholders in its tasks, since each region writes a long number its own way."""

    @property
    def is_a_game(self) -> bool:
        return bool(self.start)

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
    """The warm-up has no number."""
    title, number = _(exercise_named(name).title), EXERCISES.index(name)
    return _("{number}. {title}", number=number, title=title) if number else title
