"""Follow one call of a pupil's function, line by line."""

import ast
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from types import FrameType, ModuleType
from typing import Any

from codebreaker.school.messages import Moment
from codebreaker.school.prose import as_program, written
from codebreaker.school.sandbox.program import FILE
from codebreaker.text.catalogue import _

MOST_MOMENTS = 500
_LIST_READERS = ("enumerate", "zip", "range", "len")


class Trace:
    def __init__(self, source: str) -> None:
        self._source = source
        self.moments: list[Moment] = []
        self.printed = ""
        self.return_in_a_loop = 0
        """The line of the `return` that ended the call, if it is inside a `for`."""
        self.loop_that_shrank = 0
        """The line of a `for` that went on after its list had lost an item."""
        self._outermost: FrameType | None = None
        self._latest: FrameType | None = None
        self._line_under_way: dict[FrameType, int] = {}
        self._lengths: dict[tuple[FrameType, int, int], int] = {}
        self._is_raising = False

    @contextmanager
    def watching(self) -> Iterator[None]:
        before = sys.gettrace()
        sys.settrace(self._on_event)
        try:
            yield
        finally:
            sys.settrace(before)

    def _on_event(self, frame: FrameType, event: str, value: Any) -> Any:
        if frame.f_code.co_filename != FILE or not frame.f_lineno:
            return None
        if len(self.moments) >= MOST_MOMENTS:
            return self._cut_off()
        self._outermost = self._outermost or frame
        if event in ("line", "return") and frame in self._line_under_way:
            self._finish_line(frame)
        if event == "line":
            self._note_lengths(frame)
            self._line_under_way[frame] = frame.f_lineno
            self._add(frame, frame.f_lineno)
        elif event == "return":
            self._note_return(frame, value)
        self._is_raising = event == "exception"
        return self._on_event

    def _add(self, frame: FrameType, line: int) -> None:
        said = _("After line {line}.", line=str(line))
        self.moments.append(Moment(line=line, said=said.parts, variables=_variables(frame)))
        self._latest = frame

    def _finish_line(self, frame: FrameType) -> None:
        """A line that called another of the pupil's functions is shown before it, and after."""
        if self._latest is frame:
            self.moments[-1]["variables"] = _variables(frame)
        else:
            self._add(frame, self._line_under_way[frame])

    def _note_return(self, frame: FrameType, value: object) -> None:
        if not self.moments or frame.f_code.co_name.startswith("<"):
            return
        line = str(frame.f_lineno)
        if self._is_raising:
            said = _("Line {line} goes no further.", line=line)
        else:
            said = _("After line {line}, it returns {value}.", line=line, value=_shown(value))
            if frame is self._outermost and frame.f_lineno in self._returns_in_loops:
                self.return_in_a_loop = frame.f_lineno
        self.moments[-1]["said"] = said.parts

    def _note_lengths(self, frame: FrameType) -> None:
        if not (loop := self._loops.get(frame.f_lineno)):
            return
        is_going_on = loop.lineno < self._line_under_way.get(frame, 0) <= (loop.end_lineno or 0)
        for name in _names_looped_over(loop.iter):
            if isinstance(items := frame.f_locals.get(name), list):
                key = (frame, loop.lineno, id(items))
                if is_going_on and len(items) < self._lengths.get(key, 0):
                    self.loop_that_shrank = loop.lineno
                self._lengths[key] = len(items)

    def _cut_off(self) -> None:
        sys.settrace(None)
        said = _("It goes on, but only the first {steps} steps are shown.", steps=MOST_MOMENTS)
        del self.moments[MOST_MOMENTS:]
        self.moments[-1]["said"] = said.parts

    @cached_property
    def _loops(self) -> dict[int, ast.For]:
        nodes = ast.walk(ast.parse(self._source))
        return {node.lineno: node for node in nodes if isinstance(node, ast.For)}

    @cached_property
    def _returns_in_loops(self) -> set[int]:
        bodies = (statement for loop in self._loops.values() for statement in loop.body)
        nodes = (node for statement in bodies for node in ast.walk(statement))
        return {node.lineno for node in nodes if isinstance(node, ast.Return)}


def _names_looped_over(expression: ast.expr) -> Iterator[str]:
    """Not through a slice or `list(…)`, which make a copy."""
    match expression:
        case ast.Name(id=name):
            yield name
        case ast.Call(func=ast.Name(id=reader), args=arguments) if reader in _LIST_READERS:
            for argument in arguments if reader != "range" or len(arguments) < 3 else ():
                yield from _names_looped_over(argument)


def _variables(frame: FrameType) -> dict[str, str]:
    """Its own, and those outside it that it uses."""
    outside = {n: frame.f_globals[n] for n in frame.f_code.co_names if n in frame.f_globals}
    return {
        name: written(value)
        for name, value in {**frame.f_locals, **outside}.items()
        if name.isidentifier() and not callable(value) and not isinstance(value, ModuleType)
    }


def _shown(value: object) -> str:
    return as_program(written(value))
