"""Long searches are generators that pause often, so the worker can serve a Check in between."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    """Run `work` to its end without pausing."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def at_once(result: T) -> Work[T]:
    """Work that is already done."""
    yield from ()
    return result


def as_work(found: T | Work[T]) -> Work[T]:
    """For a function that is free to return either its result, or work that ends in it."""
    return found if isinstance(found, Generator) else at_once(found)
