"""The ways to play. A route's first part names the module here that defines its `MODE`."""

from importlib import import_module

from codebreaker.game import Game
from codebreaker.modes.base import Context, Mode, Stale
from codebreaker.modes.guessing import GuessingMode
from codebreaker.protocol import Turn
from codebreaker.rules import Refusal

NAMES = ("play", "daily", "puzzle", "computer", "challenge", "shared", "custom", "practice")


def mode_for(route: str) -> Mode:
    """Imported on first use, so that a mode costs nothing until it is played."""
    name = route.partition("/")[0]
    if name not in NAMES:
        raise Refusal("That link does not lead anywhere in Code Breaker.")
    mode: Mode = import_module(f"{__name__}.{name}").MODE
    return mode


def guessing_mode(game: Game) -> GuessingMode:
    mode = mode_for(game.route)
    assert isinstance(mode, GuessingMode)
    return mode


def load_game(context: Context, at: Turn) -> Game:
    mode = mode_for(at["route"])
    if not isinstance(mode, GuessingMode):
        raise Stale
    return mode.load(context, at)
