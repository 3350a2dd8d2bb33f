"""Whether a function has kept anything from one call to the next.

All that it can reach is found once: the outside names that it uses, what those hold, and so on.
After a call, that is compared with how it was. If it can reach something whose changes cannot be
seen, such as a file or a generator, it is taken to have kept something.
"""

import random
import sys
from collections import deque
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

from codebreaker.school.helpers import Helpers
from codebreaker.school.show import show

_MODULES_THAT_KEEP_NOTHING = (
    "bisect", "builtins", "collections", "copy", "functools", "heapq", "itertools", "math",
    "operator", "re", "statistics", "string", "typing",
)  # fmt: skip
_WAYS_ROUND = {"eval", "exec", "getattr", "globals", "id", "input", "open", "setattr", "vars"}
_HARMLESS_SPECIAL_NAMES = ("__stay_halted__", "__name__")
_CONSTANTS = (str, int, float, bool, bytes, range, type(None), type(...))
_SHARED_GENERATOR = random.random.__self__  # type: ignore[attr-defined]


class Memory:
    def __init__(self, function: object, steady_modules: Collection[str] = ()) -> None:
        """`steady_modules` give the same results whenever the function's arguments are the same."""
        self.modules: set[str] = set()
        """Those that it can reach."""
        self._can_see_it_all = True
        self._readings: list[tuple[Callable[[], object], object]] = []
        self._seen: set[int] = set()
        self._to_visit = [function]
        while self._to_visit and self._can_see_it_all:
            self._visit(self._to_visit.pop())
        if not self.modules <= {*_MODULES_THAT_KEEP_NOTHING, *steady_modules}:
            self._can_see_it_all = False

    @property
    def has_kept_nothing(self) -> bool:
        return self._can_see_it_all and all(read() == before for read, before in self._readings)

    def _visit(self, thing: Any) -> None:
        if type(thing) in _CONSTANTS or id(thing) in self._seen:
            return
        if thing is show or isinstance(thing, Helpers):
            return
        self._seen.add(id(thing))
        home = (getattr(thing, "__module__", None) or "").lstrip("_")
        owner = getattr(thing, "__self__", None)
        if isinstance(thing, ModuleType):
            self.modules.add(thing.__name__.lstrip("_"))
            self._remember(lambda: list(vars(thing).values()))
        elif owner is _SHARED_GENERATOR:
            self.modules.add("random")
        elif owner is not None:
            self._visit(owner)
        elif isinstance(thing, FunctionType | type) and home in sys.stdlib_module_names:
            self.modules.add(home)
        elif isinstance(thing, FunctionType):
            self._visit_function(thing)
        elif type(thing).__module__ not in ("builtins", "collections"):
            self._can_see_it_all = False
        elif isinstance(thing, dict):
            self._follow(partial(list, thing), partial(list, thing.values()))
            self._to_visit.append(getattr(thing, "default_factory", None))
        elif isinstance(thing, list | set | tuple | frozenset | deque):
            self._follow(partial(list, thing))
        else:
            self._can_see_it_all = False

    def _visit_function(self, function: FunctionType) -> None:
        names, outside = sorted(set(_names_in(function.__code__))), function.__globals__
        for name in (each for each in names if each not in outside):
            if name in _WAYS_ROUND or (
                name.startswith("__") and name not in _HARMLESS_SPECIAL_NAMES
            ):
                self._can_see_it_all = False
            elif name in sys.stdlib_module_names:
                # It may be imported inside the function.
                self.modules.add(name)
        self._follow(
            lambda: list(map(outside.get, names)),
            lambda: list(map(_held_in, function.__closure__ or ())),
            lambda: [function.__defaults__, function.__kwdefaults__, vars(function)],
        )

    def _follow(self, *readers: Callable[[], list[Any]]) -> None:
        for read in readers:
            self._to_visit += self._remember(read)

    def _remember(self, read: Callable[[], list[Any]]) -> list[Any]:
        self._readings.append((read, now := read()))
        return now


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _held_in(cell: CellType) -> object:
    with suppress(ValueError):
        return cell.cell_contents
    return None
