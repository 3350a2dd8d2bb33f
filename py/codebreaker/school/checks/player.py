"""Play a pupil's game as a person would: by typing into it, and reading what it prints."""

import random
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from itertools import product
from types import FrameType
from typing import Any, NamedTuple

from codebreaker.core.rules import Code
from codebreaker.school.cases import pegs, words
from codebreaker.school.messages import CaseLine
from codebreaker.school.mistake import Mistake
from codebreaker.school.sandbox.checking import Case, Checking, Watching, defined
from codebreaker.school.sandbox.console import Halt, PrintedTooMuch
from codebreaker.school.sandbox.program import FILE
from codebreaker.text.catalogue import _

_MOST_QUESTIONS_FIRST = 4
_REPLIES_TO_QUESTIONS = ("Me", "9", "", "y", "yes", "1")
"""To "Your name?", "How many lives?", a choice, "Ready?" and a menu. See `reply_on_offer`."""
_CHOICE = re.compile(r"(\w+)['\"]? ?(?:/|\|| or | oder | ou | o | أو |或)")
_BETWEEN_PEGS = ("", "\n", " ", ",")
_COLOUR_CODES = re.compile(r"\033\[[0-9;?]*[A-Za-z]|\033\][a-z]+;|\a")


class Way(NamedTuple):
    """How a game wants to be typed into."""

    first: tuple[str, ...] = ()
    between_pegs: str = ""

    def lines(self, guess: Code) -> list[str]:
        return self.between_pegs.join(guess).split("\n")


def ways() -> list[Way]:
    """The plainest first."""
    firsts = product(range(1, _MOST_QUESTIONS_FIRST + 1), _REPLIES_TO_QUESTIONS)
    return [
        Way(first, between)
        for first in [(), *((reply,) * count for count, reply in firsts)]
        for between in _BETWEEN_PEGS
    ]


def reply_on_offer(printed: str) -> str:
    """The first choice in a question such as "Easy or hard?"."""
    found = _CHOICE.search(printed.strip().rpartition("\n")[2])
    return found[1].lower() if found else "9"


class Played(NamedTuple):
    replies: list[str]
    """What was printed after each guess that was read."""
    places: list[frozenset[int]]
    """For each line that was asked for after the first questions, the lines that were asking."""
    is_waiting: bool
    """For more than there was to type."""
    returned: object
    secrets_drawn: int


class OutOfLines(Halt):
    pass


class _Loaded(Halt):
    pass


def load_afresh(checking: Checking) -> None:
    """As far as the start of the game, if the program starts one itself."""

    def stop_at_play(frame: FrameType, event: str, _value: Any) -> None:
        if event == "call" and (frame.f_code.co_filename, frame.f_code.co_name) == (FILE, "play"):
            checking.console.halt(_Loaded)

    sys.setprofile(stop_at_play)
    try:
        with suppress(_Loaded, SystemExit):
            checking.loader.load()
    finally:
        sys.setprofile(None)
    checking.console.resume()


def play(checking: Checking, way: Way, secret: Code, guesses: Sequence[Code]) -> Played:
    """One game, in a program that has played no other. It becomes the case on show."""
    game = _Game(checking, way, secret, guesses)
    checking.case = Case(
        game.draw,
        lambda watching: _Game(checking, way, secret, guesses).run(watching),
        is_heard=True,
    )
    return checking.observe("play", lambda: game.run(nullcontext))


class _Game:
    def __init__(self, checking: Checking, way: Way, secret: Code, guesses: Sequence[Code]) -> None:
        self._checking, self._way, self._secret, self._guesses = checking, way, secret, guesses
        self._to_type = [*way.first, *(line for guess in guesses for line in way.lines(guess))]
        self._printed: list[str] = []
        """Before the first line was typed, and after each."""
        self._places: list[frozenset[int]] = []
        self._secrets_drawn = 0

    def run(self, watching: Watching) -> Played:
        checking, returned, is_waiting = self._checking, None, False
        # So that a game's own random remarks are the same in every game.
        random.seed(0)
        try:
            with self._typing(), suppress(SystemExit):
                load_afresh(checking)
                game = defined(checking.loader.namespace, "play(secret)")
                checking.loader.namespace["new_secret"] = self._new_secret
                with watching():
                    returned = game(self._secret)
        except OutOfLines:
            is_waiting = True
        except PrintedTooMuch:
            advice = _("It prints and prints without asking again. Put `input` inside the loop.")
            raise Mistake(_("An endless loop"), advice) from None
        places = self._places[len(self._way.first) :]
        return Played(self._replies(), places, is_waiting, returned, self._secrets_drawn)

    def draw(self) -> list[CaseLine]:
        lines, replies = [pegs(_("Secret"), self._secret)], self._replies()
        if asked := "".join(self._printed[:1]).strip():
            lines.append(words(_("Printed"), asked))
        if first := self._to_type[: len(self._way.first)]:
            lines.append(words(_("Typed"), "\n".join(first)))
        for guess, reply in zip(self._guesses, replies, strict=False):
            lines += [pegs(_("Typed"), guess), words(_("Printed"), reply.strip() or _("nothing"))]
        return lines

    @contextmanager
    def _typing(self) -> Iterator[None]:
        def take_what_was_printed() -> None:
            self._printed.append(_COLOUR_CODES.sub("", printed.getvalue()))
            printed.truncate(printed.seek(0))

        def next_line() -> str:
            self._places.append(_lines_under_way())
            if len(self._printed) == len(self._to_type):
                self._checking.console.halt(OutOfLines)
            take_what_was_printed()
            at = len(self._printed) - 1
            self._to_type[at] = self._to_type[at] or reply_on_offer(self._printed[at])
            return self._to_type[at]

        with self._checking.console.holding(next_line) as printed:
            try:
                yield
            finally:
                take_what_was_printed()

    def _new_secret(self) -> Code:
        """For a game that draws its own."""
        self._secrets_drawn += 1
        return self._secret

    def _replies(self) -> list[str]:
        lines_a_guess = len(self._way.lines(self._secret))
        return self._printed[len(self._way.first) + lines_a_guess :: lines_a_guess]


def _lines_under_way() -> frozenset[int]:
    frame: FrameType | None = sys._getframe()
    lines = set()
    while frame:
        if frame.f_code.co_filename == FILE:
            lines.add(frame.f_lineno)
        frame = frame.f_back
    return frozenset(lines)
