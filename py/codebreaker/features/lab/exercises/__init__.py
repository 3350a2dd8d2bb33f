"""The exercises, one module each, in order."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from codebreaker.core.rules import Refusal
from codebreaker.features.lab.checking import Checking

EXERCISES = ("score", "game", "keep", "any", "smallest", "own")


class Exercise(NamedTuple):
    """The texts are marked for the catalogue. In them, `backticks` surround code."""

    title: str
    brief: tuple[str, ...]
    starter: str
    helps: tuple[str, ...]
    solution: str
    check: Callable[[Checking], tuple[bool, str]]
    """Whether the exercise is passed, and what to say. A wrong program raises `Refusal`."""
    given: tuple[str, ...] = ("score", "groups", "CODES")
    start: str = 'lab.play_every_secret(choose, "{board}")'
    """The line that sets a downloaded program going."""
    play: Callable[[Checking], object] | None = None
    """Run for the pupil's own enjoyment, once the checks have passed."""
    is_strategy: bool = True


def exercise_named(name: str) -> Exercise:
    if name not in EXERCISES:
        raise Refusal("The lab has no such exercise.")
    exercise: Exercise = import_module(f"{__name__}.{name}").EXERCISE
    return exercise
