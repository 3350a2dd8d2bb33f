"""Talk to a pupil's program as a person would: type into it, and read what it prints."""

import re
import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from types import FrameType
from typing import Any, NamedTuple, TypeAlias

from codebreaker.school.cases import words
from codebreaker.school.messages import CaseLine
from codebreaker.school.mistake import CannotTell, Mistake
from codebreaker.school.sandbox.checking import Case, Checking, Watching
from codebreaker.school.sandbox.console import Halt, PrintedTooMuch
from codebreaker.school.sandbox.program import FILE
from codebreaker.text.catalogue import _

_PEGS_SHOWN = re.compile(r"\033\]code;(\w+)\a")
_ANSWER_SHOWN = re.compile(r"\033\]answer;(\d),(\d)\a")
_COLOUR_CODES = re.compile(r"\033\[[0-9;?]*[A-Za-z]")
_LINES_DRAWN = 4


class Talk(NamedTuple):
    printed: list[str]
    """Before the first line was typed, and after each."""
    typed: list[str]
    places: list[list[int]]
    """For each line that was asked for, the program's lines that were asking."""

    @property
    def is_waiting(self) -> bool:
        """For more than there was to type."""
        return len(self.places) > len(self.typed)


Start: TypeAlias = Callable[[], Callable[[], Any]]
"""Makes a freshly loaded program ready, and returns the call to make."""
Reply: TypeAlias = Callable[[Talk], str | None]
"""The next line to type. None ends the talk."""


class _NoMoreLines(Halt):
    pass


class Conversation:
    """With a program that has had no other. It becomes the case on show."""

    def __init__(
        self, checking: Checking, start: Start, reply: Reply, heading: Sequence[CaseLine] = ()
    ) -> None:
        self._checking, self._start, self._reply, self._heading = checking, start, reply, heading
        self.talk = Talk([], [], [])
        self.returned: object = None

    def observe(self) -> Talk:
        self.talk = Talk(*self._checking.observe("a talk", self.run))
        return self.talk

    def run(self) -> Talk:
        again = Conversation(self._checking, self._start, self._reply)
        self._checking.case = Case(self._draw, again._converse, is_heard=True)
        try:
            self._converse(nullcontext)
        except PrintedTooMuch:
            advice = _("It prints and prints without asking again. Put `input` inside the loop.")
            raise Mistake(_("An endless loop"), advice) from None
        return self.talk

    def _converse(self, watching: Watching) -> None:
        checking, talk = self._checking, Talk([], [], [])
        self.talk = talk

        def take_what_was_printed() -> None:
            talk.printed.append(_as_text(printed.getvalue()))
            printed.truncate(printed.seek(0))

        def next_line() -> str:
            take_what_was_printed()
            talk.places.append(_lines_under_way())
            if (line := self._reply(talk)) is None:
                checking.console.halt(_NoMoreLines)
            talk.typed.append(line)
            checking.chance.begin(talk.typed)
            return line

        checking.load()
        with checking.console.holding(next_line, is_limited=True) as printed:
            try:
                call = self._start()
                with suppress(_NoMoreLines, SystemExit), watching():
                    self.returned = call()
            finally:
                if not talk.is_waiting:
                    take_what_was_printed()

    def _draw(self) -> list[CaseLine]:
        printed = [words(_("Printed"), text.strip() or _("nothing")) for text in self.talk.printed]
        typed = [words(_("Typed"), line) for line in self.talk.typed]
        lines = printed[:1] + [e for pair in zip(typed, printed[1:], strict=False) for e in pair]
        return [*self._heading, *lines[-2 * _LINES_DRAWN - 1 :]]


def typing(lines: Sequence[str]) -> Reply:
    return lambda talk: lines[len(talk.typed)] if len(talk.typed) < len(lines) else None


def cannot_tell(why: str) -> CannotTell:
    advice = _("It may well be right: a teacher should play it.")
    return CannotTell(_("The lab cannot tell"), f"{why} {advice}")


def _as_text(printed: str) -> str:
    """With what `show` drew written out, as it is on a computer."""
    printed = _ANSWER_SHOWN.sub(r"\1 exact, \2 partial", _PEGS_SHOWN.sub(r"\1", printed))
    return _COLOUR_CODES.sub("", printed)


def _lines_under_way() -> list[int]:
    frame: FrameType | None = sys._getframe()
    lines = set()
    while frame:
        if frame.f_code.co_filename == FILE:
            lines.add(frame.f_lineno)
        frame = frame.f_back
    return sorted(lines)
