"""What every mode is given, and what it must do.

A mode is one kind of screen, named by the first part of a route. A feature can have several.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from codebreaker.app.features import FEATURE_OF_MODE
from codebreaker.app.messages import (
    Card,
    Press,
    Reply,
    StatsSection,
    Stop,
    Today,
    Turn,
    Unfinished,
    View,
)
from codebreaker.core.codeset import fitting
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Code, Refusal, Rules
from codebreaker.core.work import Work, at_once
from codebreaker.progress.finishing import has_played
from codebreaker.progress.results import Results
from codebreaker.store.format import Format
from codebreaker.store.merging import Merging
from codebreaker.store.places import PLACE, Place, read_place
from codebreaker.store.player import ALONE, Household
from codebreaker.store.records import Records
from codebreaker.store.settings import DEFAULTS, SAVED_SETTINGS, Settings
from codebreaker.text import names
from codebreaker.text.catalogue import _, series

State = TypeVar("State")
Handler: TypeAlias = Callable[..., Reply | Work[Reply]]


class Context(NamedTuple):
    """The world outside the engine, as of one command."""

    records: Records
    today: date
    now: int
    entropy: str
    site: str
    household: Household = ALONE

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
        return self.records.read("settings", SAVED_SETTINGS) or DEFAULTS

    def level_in(self, route: Route) -> str:
        """The level that `route` names, or the one last played if it names none."""
        if (level := route.subject or read_place(self.records).level) not in LEVELS:
            raise Refusal("That link names no level. The levels are Easy, Normal and Hard.")
        return level


class Stale(Exception):
    """The command was meant for a game or turn that has passed."""


class Listing(NamedTuple):
    """A mode's entry on the home and in Help. The texts are marked for the catalogue."""

    icon: str
    name: str
    help: str = ""
    has_levels: bool = True
    on_the_home: Literal["tile", "link", "no"] = "tile"
    """Its button there. One that has a card of its own needs none."""


class Mode(ABC, Generic[State]):
    """For each command that `allowed` can name, a mode has a method.

    `on_check(context, command, state)`, for one, returns a reply or work that ends in one.
    """

    name: ClassVar[str]
    listing: ClassVar[Listing | None] = None
    formats: ClassVar[Mapping[str, Format[Any]]] = {}
    """Its own kinds of record, by the first part of their names."""
    examples: ClassVar[tuple[str, ...]] = ("easy", "normal", "hard")
    """What may follow the mode's name in a route. The property tests visit these."""

    @abstractmethod
    def open(self, context: Context, route: Route) -> Work[View]:
        """Resume the game at `route`, or start one."""

    @abstractmethod
    def load(self, context: Context, at: Turn) -> State:
        """What the player was looking at. Raises `Stale` if it has moved on."""

    @abstractmethod
    def allowed(self, context: Context, state: State, /) -> list[str]:
        """All that can be done now: it decides both the buttons and the commands."""

    def handler(self, kind: str) -> Handler:
        on_command: Handler = getattr(self, f"on_{kind}")
        return on_command

    # Features that summarise the others ask each mode the following.

    def title(self, game: Game) -> str:
        """What one of its games is listed as."""
        return _(self.listing.name) if self.listing else ""

    def allowed_afterwards(self, game: Game) -> list[str]:
        """What can be done with a finished game, however long ago it was played."""
        return []

    def game_in(self, context: Context, record: str) -> Game | None:
        """The game that a record in one of its own `formats` holds."""
        return None

    def unfinished(self, context: Context) -> list[Unfinished]:
        return []

    def today(self, context: Context) -> Today | None:
        return None

    def card(self, context: Context) -> Card | None:
        return None

    def note_visit(self, context: Context, route: Route) -> None:
        """Told when the player has asked for `route`, and not when it is only drawn again."""
        return None

    def stop(self, context: Context, route: Route) -> Stop:
        """Asked only of a mode that has routes on the path."""
        raise NotImplementedError

    def stats(self, context: Context, results: Results, level: str) -> StatsSection | None:
        return None

    def overall_stats(self, context: Context, results: Results) -> StatsSection | None:
        """Those that belong to no level."""
        return None

    def merge(self, merging: Merging) -> Work[None] | None:
        """Take in its own records from a backup, and say what it did. Much to do makes it work."""
        return None


class Screen(Mode[None]):
    """A mode with one address and no game, as the home is."""

    heading: ClassVar[str]
    examples = ("",)

    def open(self, context: Context, route: Route) -> Work[View]:
        return at_once(self.view(context))

    def view(self, context: Context) -> View:
        return plain_view(context, Route(self.name), _(self.heading)) | {"is_resumed": False}

    def load(self, context: Context, at: Turn) -> None:
        return None

    def allowed(self, context: Context, state: None) -> list[str]:
        return []


def plain_view(context: Context, route: Route, title: str) -> View:
    """The frame of any screen. The board, or a feature, then adds its parts."""
    return {
        "feature": FEATURE_OF_MODE[route.mode].name,
        "mode": route.mode,
        "route": str(route),
        "address": str(route),
        "game": "",
        "turn": 0,
        "title": title,
        "note": [],
        "actions": [],
        "questions": {},
        "settings": context.settings,
        "is_resumed": True,
        "wakes_to_home": has_played(context.records),
    }


def mode_named(name: str) -> Mode[Any]:
    if name not in FEATURE_OF_MODE:
        raise Refusal("That link does not lead anywhere in Code Breaker.")
    modes: list[Mode[Any]] = FEATURE_OF_MODE[name].load().MODES
    return next(mode for mode in modes if mode.name == name)


def every_mode() -> list[Mode[Any]]:
    return list(map(mode_named, FEATURE_OF_MODE))


def allowed_state(context: Context, command: Press) -> Any:
    """What the player was looking at, provided that its mode allows the command now."""
    mode = mode_named(Route.parse(command["at"]["route"]).mode)
    state = mode.load(context, command["at"])
    if command["kind"] not in mode.allowed(context, state):
        raise Refusal("You cannot do that just now.")
    return state


def remember_place(context: Context, view: View) -> None:
    """A level that a mode chose by itself, as a stop on the path does, is not carried on."""
    if not view["is_resumed"]:
        return
    route, listing = Route.parse(view["route"]), mode_named(view["mode"]).listing
    level = route.level if not listing or listing.has_levels else ""
    level = level or read_place(context.records).level
    context.records.write("place", PLACE, Place(view["address"], level, str(context.today)))


def require_turn(at: Turn, game: str, turn: int) -> None:
    """A board drawn before the engine started has no game id, and stands for any fresh game."""
    if at["game"] not in ("", game) or at["turn"] != turn:
        raise Stale


def full_title(game: Game) -> str:
    title = mode_named(game.route.mode).title(game)
    return series(filter(None, [title, names.level(game.route.level), names.grade(game.grade)]))
