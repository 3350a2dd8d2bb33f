"""`print` and `input` for one pass through a pupil's program.

A worker cannot wait for the page. So when a program asks for a line that has not been typed, it
is halted, and later run again from the top with all the lines so far. It is silent until it has
read the last of them. replay.py makes each pass the same as the one before.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import StringIO, TextIOBase
from typing import NoReturn

from codebreaker.text.catalogue import _

_MOST_SHOWN, _MOST_PRINTED = 50_000, 1_000_000


class Halt(BaseException):
    """Ends a program, whatever it tries to catch."""


class NeedsInput(Halt):
    pass


class PrintedTooMuch(Halt):
    pass


class AskedInACheck(Halt):
    pass


class Console(TextIOBase):
    draws_pegs = True
    """For show.py."""
    encoding = "utf-8"

    def __init__(
        self, typed: Sequence[str], show: Callable[[str], object], is_a_check: bool = False
    ) -> None:
        self.lines_read = 0
        self.hides_typing = False
        """Whether the line that is asked for is `getpass`'s."""
        self._is_limited = not is_a_check
        self._is_a_check = is_a_check
        self._typed, self._show = typed, show
        self._unsent = ""
        self._printed = 0
        self._held: StringIO | None = None
        self._script: Callable[[], str] | None = None
        self._halt: type[Halt] | None = None

    @property
    def is_catching_up(self) -> bool:
        return self.lines_read < len(self._typed)

    @property
    def is_halted(self) -> bool:
        return self._halt is not None

    @property
    def is_unheard(self) -> bool:
        return self.is_catching_up or self.is_halted or self._held is not None

    @property
    def is_waiting(self) -> bool:
        return self._halt is NeedsInput

    def halt(self, why: type[Halt]) -> NoReturn:
        self._halt = why
        raise why

    def fall_silent(self) -> None:
        """Once its pass is over. `logging` may hold on to it."""
        self.flush()
        self._halt = self._halt or Halt

    def stay_halted(self) -> None:
        """Called wherever a halted program could otherwise go on: see rewrite.py."""
        if self._halt:
            # The halt that is under way says which line it came from.
            under_way = sys.exception()
            raise under_way if isinstance(under_way, self._halt) else self._halt

    def write(self, text: str) -> int:
        if self._halt:
            return len(text)
        if self._held:
            size = self._held.tell()
            if size <= _MOST_PRINTED:
                self._held.write(text)
        else:
            self.say(text)
            size = self._printed
        if size > _MOST_PRINTED and self._is_limited:
            self.halt(PrintedTooMuch)
        return len(text)

    def flush(self) -> None:
        if self._unsent:
            self._show(self._unsent)
        self._unsent = ""

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        self.stay_halted()
        if self._script:
            return self._script() + "\n"
        if self._is_a_check:
            self.halt(AskedInACheck)
        if not self.is_catching_up:
            self.halt(NeedsInput)
        self.lines_read += 1
        return self._typed[self.lines_read - 1] + "\n"

    def getpass(self, prompt: str = "Password: ", stream: object = None) -> str:
        self.hides_typing = True
        line = input(prompt)
        self.hides_typing = False
        return line

    def reconfigure(self, **_settings: object) -> None:
        """It takes any character already, and sends each line as it ends."""

    @contextmanager
    def holding(
        self, script: Callable[[], str] | None = None, is_limited: bool = False
    ) -> Iterator[StringIO]:
        """For a check, which types `script`'s lines, and keeps what is printed to itself.

        A function may print all that it likes. Only a limited stretch is halted for it.
        """
        before = self._held, self._script, self._halt, self._is_limited
        self._held, self._script, self._halt, self._is_limited = (
            StringIO(),
            script,
            None,
            is_limited,
        )
        try:
            yield self._held
        finally:
            self._held, self._script, self._halt, self._is_limited = before

    def say(self, text: str) -> None:
        """Straight to the page, even during a check."""
        room = _MOST_SHOWN - self._printed
        if room > 0 and not self.is_catching_up:
            self._unsent += text[:room]
            if len(text) >= room:
                self._unsent += "\n" + _("(Anything more is not shown.)") + "\n"
            if "\n" in self._unsent:
                self.flush()
        self._printed += len(text)
