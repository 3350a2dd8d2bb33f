"""A finished game played again from one of its rows, uncounted: `practice`."""

from dataclasses import replace

from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import (
    Refusal,
    Reveal,
    Row,
)
from codebreaker.core.work import Work, at_once
from codebreaker.modes.base import Context
from codebreaker.modes.guessing import GuessingMode, new_game
from codebreaker.protocol import Action, Reply
from codebreaker.text.catalogue import _
from codebreaker.views.board import Description

_ROUTE = Route("practice")


def replay_from(context: Context, game: Game, row: int) -> Game:
    """`game` as it stood just before `row`, counted from zero, was played."""
    if not len(game.given) <= row < len(game.position.rows):
        raise Refusal("That is not a row that you played.")
    moves = [move for move in game.moves if isinstance(move, Row | Reveal)]
    kept = moves[: moves.index(game.position.rows[row])]
    fresh = new_game(context, _ROUTE, game.rules, game.secret)
    return replace(fresh, given=game.given, moves=tuple(kept), inherited=len(kept), is_replay=True)


class Practice(GuessingMode):
    examples = ("",)
    deals_again = None

    def locate(self, context: Context, route: Route) -> Route:
        return _ROUTE

    def deal(
        self, context: Context, route: Route, last: Game | None, choice: str | None
    ) -> Work[Game]:
        raise Refusal("To practise, open Review after a game and choose a row to try again from.")

    def title(self, game: Game) -> str:
        return _("Practice")

    def describe(self, context: Context, game: Game) -> Description:
        preface = _("Same secret, and it does not count in your stats.")
        if game.secret is None:
            preface = _("The same devious codemaker, and it does not count in your stats.")
        return Description(
            self.title(game),
            preface="" if game.is_over else preface,
            go_on=_("Back to Classic"),
        )

    def extra_actions(self, game: Game) -> list[Action]:
        return ["go_on"] if game.is_over else []

    def go_on(self, context: Context, state: Game) -> Work[Reply]:
        return at_once(Reply(go="play"))


MODE = Practice()
