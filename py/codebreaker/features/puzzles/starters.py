"""The path's first puzzles, which need only the lessons before them: `starter/<stop>`.

They are on no level's ladder, so they keep their own tally and stay out of the results.
"""

from dataclasses import replace
from typing import ClassVar, NamedTuple, TypeAlias

from codebreaker.app.messages import Stop, View
from codebreaker.app.modes import Context
from codebreaker.board import path
from codebreaker.board.guessing import new_game
from codebreaker.board.messages import BoardView
from codebreaker.coach.puzzles import generate_with
from codebreaker.core.game import GRADES, Game
from codebreaker.core.route import Route
from codebreaker.core.rules import Refusal, Rules
from codebreaker.core.work import Work, as_work
from codebreaker.features.puzzles.stops import PuzzlesOnThePath, Tally, stop_of
from codebreaker.store.fields import ID, Json, field, matching, typed
from codebreaker.store.format import Format
from codebreaker.store.merging import Merging
from codebreaker.text.catalogue import N_, _, ngettext


class Kind(NamedTuple):
    title: str
    rules: Rules


_KINDS = {
    "first": Kind(N_("First puzzles"), Rules(3, 4, True, 8)),
    "second": Kind(N_("Four-peg puzzles"), Rules(4, 5, True, 8)),
}
Solved: TypeAlias = dict[str, bool]
"""By a game's id, whether it was solved without hints."""


def _decode(data: Json) -> Solved:
    games = field(data, "solved", dict).items()
    return {
        matching(game, ID, "solved"): typed(is_clean, bool, "solved") for game, is_clean in games
    }


SOLVED = Format(_decode, lambda solved: {"solved": solved})


class Starter(PuzzlesOnThePath):
    name = "starter"
    formats: ClassVar = {"starter": SOLVED}
    examples = tuple(_KINDS)

    def locate(self, context: Context, route: Route) -> Route:
        if route.subject not in _KINDS:
            raise Refusal("That link does not lead anywhere in Code Breaker.")
        return Route(self.name, route.subject)

    def open(self, context: Context, route: Route) -> Work[View]:
        """The path asks for `next`, so that it never opens on a puzzle that is over."""
        game = yield from self.resume(context, route)
        if route.rest and game.is_over:
            self.begin(context, game := (yield from self.deal(context, game.route, game)))
        return self.view(context, game)

    def deal(self, context: Context, route: Route, last: Game | None) -> Work[Game]:
        rules, taught = _KINDS[route.subject].rules, _taught_before(route)
        position = yield from generate_with(rules, taught, context.random_number)
        game = new_game(context, route, rules, next(position.codes()))
        return replace(game, given=position.rows, grade=GRADES[0])

    def save(self, context: Context, game: Game) -> BoardView:
        if game.is_won:
            solved = context.records.read(name := str(game.route), SOLVED) or {}
            context.records.write(name, SOLVED, solved | {game.id: not game.hints_used})
        return super().save(context, game)

    def techniques(self, game: Game) -> list[str]:
        return _taught_before(game.route)

    def title(self, game: Game) -> str:
        kind = _KINDS.get(game.route.subject)
        return _(kind.title) if kind else _("Puzzle")

    def stop_for(self, game: Game) -> Route:
        return game.route

    def tally(self, context: Context, stop: Route) -> Tally:
        solved = context.records.read(str(stop), SOLVED) or {}
        return Tally(len(solved), sum(solved.values()))

    def stop(self, context: Context, route: Route) -> Stop:
        title = _(_KINDS[route.subject].title)
        return stop_of(route._replace(rest=("next",)), title, self.tally(context, route))

    def merge(self, merging: Merging) -> Work[None]:
        yield from as_work(super().merge(merging))
        added = 0
        for name in merging.theirs.names("starter/"):
            mine, other = (each.read(name, SOLVED) or {} for each in (merging.ours, merging.theirs))
            merging.ours.write(name, SOLVED, other | mine)
            added += len(other.keys() - mine.keys())
        if added:
            merging.added.append(ngettext("{n} puzzle solved", "{n} puzzles solved", added))


def _taught_before(route: Route) -> list[str]:
    return path.lessons_in(path.ROUTES[: path.ROUTES.index(route)])
