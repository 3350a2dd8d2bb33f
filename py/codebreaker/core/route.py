"""An address within the game, such as `daily/easy/2027-03-15`, parsed once."""

from typing import NamedTuple

from codebreaker.core.rules import LEVELS


class Route(NamedTuple):
    mode: str
    subject: str = ""
    """Usually a level, but a short code for a shared game."""
    rest: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Route":
        mode, subject, *rest = text.split("/") if "/" in text else (text, "")
        return cls(mode, subject, tuple(rest))

    def __str__(self) -> str:
        return "/".join(filter(None, (self.mode, self.subject, *self.rest)))

    @property
    def level(self) -> str:
        """Empty if the route names none."""
        return self.subject if self.subject in LEVELS else ""
