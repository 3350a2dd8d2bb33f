"""A finished game played again from one of its rows, uncounted: `practice`."""

from dataclasses import replace

from codebreaker.game import Game
from codebreaker.modes.base import Context
from codebreaker.modes.guessing import GuessingMode, new_game
from codebreaker.protocol import Link, View
from codebreaker.rules import Refusal, Reveal, Row
from codebreaker.work import Work

ROUTE = "practice"


def replay_from(context: Context, game: Game, row: int) -> Game:
    """`game` as it stood just before `row`, counted from zero, was played."""
    if not len(game.given) <= row < len(game.position.rows):
        raise Refusal("That is not a row that you played.")
    moves = [move for move in game.moves if isinstance(move, Row | Reveal)]
    kept = moves[: moves.index(game.position.rows[row])]
    fresh = new_game(context, ROUTE, game.rules, game.secret)
    return replace(fresh, given=game.given, moves=tuple(kept), inherited=len(kept))


class Practice(GuessingMode):
    def locate(self, context: Context, route: str) -> str:
        return ROUTE

    def deal(
        self, context: Context, route: str, last: Game | None, choice: str | None
    ) -> Work[Game]:
        raise Refusal("To practise, open Review after a game and choose a row to try again from.")

    def title(self, game: Game) -> str:
        return "Practice"

    def decorate(self, context: Context, game: Game, view: View) -> None:
        view["actions"].remove("new")
        view["links"].append(Link(label="Back to the classic game", route="play"))
        if not game.is_over and not game.fresh_hints:
            same = "Same secret" if game.secret else "The same devious codemaker"
            view["note"] = f"{same}, and it does not count in your stats. {view['note']}"


MODE = Practice()
