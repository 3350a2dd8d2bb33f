"""Each exercise's check, by the exercise's name. The build ships them to the sandbox only.

A check yields a sentence as each step is found to be done, and raises `Mistake` at the first that
is not. It knows a program only by what it does.
"""

from collections.abc import Callable, Iterator
from importlib import import_module

from codebreaker.school.sandbox.checking import Checking


def check_named(exercise: str) -> Callable[[Checking], Iterator[str]]:
    check: Callable[[Checking], Iterator[str]] = import_module(f"{__name__}.{exercise}").check
    return check
