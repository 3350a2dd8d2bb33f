"""What every mode is given, and what it must do."""

from abc import ABC, abstractmethod
from datetime import date
from typing import NamedTuple

from codebreaker.codeset import fitting, nth_code
from codebreaker.protocol import Reply, Turn, View
from codebreaker.rules import LEVELS, Code, Refusal, Rules
from codebreaker.store.preferences import read_place
from codebreaker.store.records import Records
from codebreaker.work import Work


class Context(NamedTuple):
    """The world outside the engine, as of one command."""

    records: Records
    today: date
    now: int
    entropy: str
    site: str

    @property
    def fresh_id(self) -> str:
        return self.entropy[:12]

    @property
    def random_number(self) -> int:
        """So many bits that taking it modulo any count of codes is as good as uniform."""
        return int(self.entropy[12:], 16)

    def random_secret(self, rules: Rules) -> Code:
        return nth_code(rules, fitting(rules), self.random_number)

    def level_in(self, route: str) -> str:
        """The level that `route` names, or the one last played if it names none."""
        level = [*route.split("/"), ""][1].lower() or read_place(self.records).level
        if level not in LEVELS:
            raise Refusal("That link names no level. The levels are Easy, Normal and Hard.")
        return level


class Stale(Exception):
    """The command was meant for a game or turn that has passed."""


class Mode(ABC):
    @abstractmethod
    def open(self, context: Context, route: str) -> Work[View]:
        """Resume the game at `route`, or start one."""

    @abstractmethod
    def check(self, context: Context, at: Turn, code: Code) -> Work[Reply]:
        """Take the draft row."""

    def start_anew(self, context: Context, at: Turn, choice: str | None) -> Work[Reply]:
        """New game, with the option that the player chose, or else the same as before."""
        raise Refusal("There is no new game to start here.")


def require_turn(at: Turn, game: str, turn: int) -> None:
    """A board drawn before the engine started has no game id, and stands for any fresh game."""
    if at["game"] not in ("", game) or at["turn"] != turn:
        raise Stale
