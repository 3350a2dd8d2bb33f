"""Make a program run the same way each time it is replayed for another line of input."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from codebreaker.lab.console import Console


@contextmanager
def repeatable(console: Console, seed: int, moments: Sequence[float]) -> Iterator[None]:
    """`moments` are the times at which Run was pressed and each line was typed."""
    seeds, seed_with, sleep = random.Random(seed), random.Random.seed, time.sleep

    def seed_in_turn(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed_with(self, seeds.getrandbits(64) if a is None else a, version)

    def sleep_unless_replaying(seconds: float) -> None:
        if not console.is_catching_up:
            console.flush()
            sleep(seconds)

    clock = _clock(console, moments, time.perf_counter)
    with ExitStack() as stack:
        for owner, name, value in (
            (random.Random, "seed", seed_in_turn),
            (random, "seed", seed_in_turn.__get__(random.random.__self__)),  # type: ignore[attr-defined]
            (random, "SystemRandom", random.Random),
            (time, "sleep", sleep_unless_replaying),
            *((time, name, clock) for name in ("time", "monotonic", "perf_counter")),
        ):
            stack.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)
        random.seed()
        yield


def _clock(
    console: Console, moments: Sequence[float], real: Callable[[], float]
) -> Callable[[], float]:
    """Reads on from the moment when the latest line that the program has read was typed."""
    first_read: dict[int, float] = {}

    def now() -> float:
        line = console.lines_read
        return moments[line] - first_read.setdefault(line, real()) + real()

    return now
