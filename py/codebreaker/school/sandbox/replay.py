"""Make each pass through a program the same as the one before, up to its latest line of input."""

import os
import random
import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import UTC, date, datetime
from functools import partial
from itertools import chain, repeat
from typing import Any, TypeAlias

from codebreaker.school.sandbox.console import Console

Readings: TypeAlias = list[list[Any]]
"""Each value that a clock gave, and how many times in a row: a busy loop reads it millions."""

_COUNTERS = ("time", "monotonic", "perf_counter", "process_time", "thread_time", "clock_gettime")
_CLOCKS = [name for each in _COUNTERS for name in (each, f"{each}_ns") if hasattr(time, name)]
_NEW_YEAR, _SECONDS_A_READING = 1_798_761_600.0, 0.001


class Replay:
    """What lasts from one pass to the next."""

    def __init__(self, seed: int, folders: Sequence[str]) -> None:
        """`folders` are the program's own. Each pass finds them empty."""
        self._seed, self._folders = seed, folders
        self._readings: dict[str, Readings] = defaultdict(list)
        self._source = random.Random(seed)

    @contextmanager
    def one_pass(self, console: Console) -> Iterator[None]:
        for folder in self._folders:
            _empty(folder)
        self._source.seed(self._seed)
        clocks = {name: self._clock(name, console) for name in _CLOCKS}
        replacements = [
            *_seeded_chance(self._source),
            *((time, name, clock) for name, clock in clocks.items()),
            *((time, name, function) for name, function in _calendar(clocks["time"]).items()),
            (time, "sleep", self._sleep(console)),
            (os, "system", partial(_system, console)),
        ]
        with ExitStack() as stack:
            for owner, name, value in replacements:
                stack.callback(setattr, owner, name, getattr(owner, name))
                setattr(owner, name, value)
            random.seed()
            yield

    def _clock(self, name: str, console: Console) -> Callable[..., float]:
        return _Clock(getattr(time, name), self._readings[name], console)

    def _sleep(self, console: Console) -> Callable[[float], None]:
        return partial(_sleep_if_heard, console, time.sleep)


class SameEveryTime(Replay):
    """For a check: no chance and no clock may differ between runs, or between machines."""

    def __init__(self, folders: Sequence[str] = ()) -> None:
        super().__init__(0, folders)
        self._seconds = _NEW_YEAR

    def begin(self, occasion: object) -> None:
        """Whatever happened before, the same occasion now gets the same numbers."""
        self._source.seed(repr(occasion))
        random.seed()
        self._seconds = _NEW_YEAR

    def _clock(self, name: str, console: Console) -> Callable[..., float]:
        def read(*_arguments: object) -> float:
            self._seconds += _SECONDS_A_READING
            return round(self._seconds * 10**9) if name.endswith("_ns") else self._seconds

        return read

    def _sleep(self, console: Console) -> Callable[[float], None]:
        def sleep(seconds: float) -> None:
            self._seconds += seconds

        return sleep


class _Clock:
    """Gives what it gave in earlier passes, and then reads on and records."""

    def __init__(self, real: Callable[..., float], readings: Readings, console: Console) -> None:
        self._real, self._readings, self._console = real, readings, console
        self._earlier = chain.from_iterable([repeat(*each) for each in readings])

    def __call__(self, *arguments: object) -> float:
        value: float | None = next(self._earlier, None)
        if value is None:
            value = self._real(*arguments)
            if not self._console.is_halted:
                self._record(value)
        return value

    def _record(self, value: float) -> None:
        if self._readings and self._readings[-1][0] == value:
            self._readings[-1][1] += 1
        else:
            self._readings.append([value, 1])


def recorded(found: Any) -> Any:
    """`datetime.now` or one of its kin, by way of the recorded clock. Anything else, as it is."""
    kind: Any = getattr(found, "__self__", None)
    if not (isinstance(found, type(datetime.now)) and isinstance(kind, type)):
        return found
    if not issubclass(kind, date):
        return found
    at: Any = kind.fromtimestamp

    def now(tz: object = None) -> Any:
        return at(time.time(), tz)

    clocks = {
        "now": now,
        "today": lambda: at(time.time()),
        "utcnow": lambda: now(UTC).replace(tzinfo=None),
    }
    return clocks.get(found.__name__, found)


def _calendar(now: Callable[[], float]) -> dict[str, Callable[..., object]]:
    """The functions of `time` that read the clock when they are given no time."""
    localtime, asctime, strftime = time.localtime, time.asctime, time.strftime

    def of_seconds(function: Callable[[float], object], seconds: float | None = None) -> object:
        return function(now() if seconds is None else seconds)

    return {
        "localtime": partial(of_seconds, localtime),
        "gmtime": partial(of_seconds, time.gmtime),
        "ctime": partial(of_seconds, time.ctime),
        "asctime": lambda when=None: asctime(when or localtime(now())),
        "strftime": lambda layout, when=None: strftime(layout, when or localtime(now())),
    }


def _seeded_chance(source: random.Random) -> list[tuple[object, str, object]]:
    """Whatever would ask the system for randomness takes it from `source`."""
    seed_with = random.Random.seed

    def seed_in_turn(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed_with(self, source.getrandbits(64) if a is None else a, version)

    return [
        (random.Random, "seed", seed_in_turn),
        (random, "seed", partial(seed_in_turn, random.random.__self__)),  # type: ignore[attr-defined]
        (random, "_urandom", source.randbytes),
        (os, "urandom", source.randbytes),
    ]


def _sleep_if_heard(console: Console, sleep: Callable[[float], None], seconds: float) -> None:
    if not console.is_unheard:
        console.flush()
        sleep(seconds)


def _system(console: Console, command: str) -> int:
    """There is no shell. Games use one only to clear the screen, or to turn its colours on."""
    if {"cls", "clear"} & set(re.findall(r"\w+", command.lower())):
        console.write("\033[2J")
        return 0
    return int(bool(command.strip()))


def _empty(folder: str) -> None:
    # pathlib and shutil would add much to the sandbox's download and start.
    for entry in list(os.scandir(folder)):
        if entry.is_dir(follow_symlinks=False):
            _empty(entry.path)
            os.rmdir(entry)  # noqa: PTH106
        else:
            os.unlink(entry)  # noqa: PTH108
