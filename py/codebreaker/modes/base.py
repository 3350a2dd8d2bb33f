"""What every mode is given, and what it must do."""

from abc import ABC, abstractmethod
from datetime import date
from importlib import import_module
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from codebreaker.core.codeset import fitting
from codebreaker.core.game import Game
from codebreaker.core.notes import Notes
from codebreaker.core.position import Position
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Answer, Code, Refusal, Rules
from codebreaker.core.work import Work
from codebreaker.modes import MODES
from codebreaker.protocol import Action, Reply, Settings, StatsSection, Turn, Unfinished, View
from codebreaker.store.preferences import PLACE, Place, read_place, read_settings
from codebreaker.store.records import Records
from codebreaker.store.results import Results
from codebreaker.text import names
from codebreaker.text.catalogue import series

State = TypeVar("State")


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
        return fitting(rules).nth(self.random_number)

    @property
    def settings(self) -> Settings:
        return read_settings(self.records)

    def remember_place(self, view: View) -> None:
        """A level that a mode chose by itself, as the puzzle ladder does, is not carried on."""
        listing = mode_named(view["mode"]).listing
        level = view["level"] if not listing or listing.has_levels else ""
        level = level or read_place(self.records).level
        self.records.write("place", PLACE, Place(view["address"], level))

    def level_in(self, route: Route) -> str:
        """The level that `route` names, or the one last played if it names none."""
        if (level := route.subject or read_place(self.records).level) not in LEVELS:
            raise Refusal("That link names no level. The levels are Easy, Normal and Hard.")
        return level


class Stale(Exception):
    """The command was meant for a game or turn that has passed."""


class Listing(NamedTuple):
    """A mode's entry in the menu and in Help. The texts are marked for the catalogue."""

    icon: str
    name: str
    blurb: str
    help: str = ""
    has_levels: bool = True
    group: Literal["play", "learn"] = "play"


class Mode(ABC, Generic[State]):
    """A command about the board reaches a mode only if `allowed` names it."""

    listing: ClassVar[Listing | None] = None
    player_guesses: ClassVar[bool] = True
    examples: ClassVar[tuple[str, ...]] = ("easy", "normal", "hard")
    """What may follow the mode's name in a route. The property test visits these."""

    @abstractmethod
    def open(self, context: Context, route: Route) -> Work[View]:
        """Resume the game at `route`, or start one."""

    @abstractmethod
    def load(self, context: Context, at: Turn) -> State:
        """What the player was looking at. Raises `Stale` if it has moved on."""

    @abstractmethod
    def allowed(self, context: Context, state: State) -> list[Action]:
        """All that can be done now: it decides both the buttons and the commands."""

    def allowed_afterwards(self, game: Game) -> list[Action]:
        """What can be done with a finished game, however long ago it was played."""
        return []

    def title(self, game: Game) -> str:
        """What a finished game is listed as."""
        return ""

    def unfinished(self, context: Context, name: str) -> list[Unfinished]:
        """Games in progress, for the menu. `name` is the mode's own."""
        return []

    def stats(self, context: Context, results: Results, level: str) -> StatsSection | None:
        return None

    # A mode defines those of the following whose actions it allows.

    def check(self, context: Context, state: State, code: Code, row: int | None) -> Work[Reply]:
        """Take the draft row, as a new row or in place of `row`."""
        raise NotImplementedError

    def start_anew(self, context: Context, state: State, choice: str | None) -> Work[Reply]:
        """New game, with the option that the player chose, or else the same as before."""
        raise NotImplementedError

    def change_board(self, context: Context, state: State, rules: Rules, devious: bool) -> Reply:
        raise NotImplementedError

    def answer(self, context: Context, state: State, row: int, answer: Answer) -> Work[Reply]:
        raise NotImplementedError

    def inspect(self, context: Context, state: State, code: Code) -> Work[Reply]:
        """Say something about a full draft row."""
        raise NotImplementedError

    def go_on(self, context: Context, state: State) -> Work[Reply]:
        """The one obvious next step, whatever the view calls it."""
        raise NotImplementedError

    def notes(self, state: State) -> Notes:
        raise NotImplementedError

    def save_notes(self, context: Context, state: State, notes: Notes) -> View:
        raise NotImplementedError

    def position(self, state: State) -> Position:
        """The rows to reason about."""
        raise NotImplementedError


def mode_named(name: str) -> Mode[Any]:
    """Imported on first use, so that a mode costs nothing until it is played."""
    if name not in MODES:
        raise Refusal("That link does not lead anywhere in Code Breaker.")
    mode: Mode[Any] = import_module(f"codebreaker.modes.{MODES[name]}").MODE
    return mode


def mode_at(at: Turn) -> Mode[Any]:
    return mode_named(Route.parse(at["route"]).mode)


def require_turn(at: Turn, game: str, turn: int) -> None:
    """A board drawn before the engine started has no game id, and stands for any fresh game."""
    if at["game"] not in ("", game) or at["turn"] != turn:
        raise Stale


def full_title(game: Game) -> str:
    title = mode_named(game.route.mode).title(game)
    return series(filter(None, [title, names.level(game.route.level), names.grade(game.grade)]))
