"""The path's first puzzles, which need only the lessons before them: `starter/<stop>`."""

from dataclasses import replace
from typing import NamedTuple

from codebreaker.app import path
from codebreaker.app.messages import Stop
from codebreaker.app.modes import Context
from codebreaker.board.guessing import AFRESH, new_game
from codebreaker.coach.puzzles import generate_with
from codebreaker.core.game import GRADES, Game
from codebreaker.core.route import Route
from codebreaker.core.rules import Refusal, Rules, name_of_board
from codebreaker.core.work import Work
from codebreaker.features.puzzles.dealing import SMALL, SMALLEST
from codebreaker.features.puzzles.stops import PuzzlesOnThePath, stop_of
from codebreaker.progress.stops import tally
from codebreaker.text.catalogue import N_, _


class Kind(NamedTuple):
    title: str
    rules: Rules


_KINDS = {
    "first": Kind(N_("First puzzles"), SMALLEST),
    "second": Kind(N_("Four-peg puzzles"), SMALL),
}


class Starter(PuzzlesOnThePath):
    name = "starter"
    examples = tuple(_KINDS)

    def locate(self, context: Context, route: Route) -> Route:
        if route.subject not in _KINDS:
            raise Refusal("That link does not lead anywhere in Code Breaker.")
        return Route(self.name, route.subject)

    def deal(self, context: Context, route: Route, last: Game | None) -> Work[Game]:
        rules, taught = _KINDS[route.subject].rules, path.lessons(before=route)
        position = yield from generate_with(rules, taught, context.random_number)
        game = new_game(context, route, rules, next(position.codes()))
        return replace(game, given=position.rows, grade=GRADES[0])

    def techniques(self, game: Game) -> list[str]:
        return path.lessons(before=game.route)

    def title(self, game: Game) -> str:
        kind = _KINDS.get(game.route.subject)
        return _(kind.title) if kind else _("Puzzle")

    def stop_for(self, game: Game) -> Route:
        return game.route

    def stop(self, context: Context, route: Route) -> Stop:
        title, rules = _KINDS[route.subject]
        so_far = tally(context.records, GRADES[0], name_of_board(rules))
        return stop_of(route._replace(rest=(AFRESH,)), _(title), so_far)
