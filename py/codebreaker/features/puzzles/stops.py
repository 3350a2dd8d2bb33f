"""A stop of puzzles: how far it has got, and the way on from it."""

from abc import abstractmethod
from datetime import date

from codebreaker.app import path
from codebreaker.app.messages import Press, Reply, Stop, Tile
from codebreaker.app.modes import Context
from codebreaker.board.guessing import GuessingMode
from codebreaker.board.parts import tile
from codebreaker.board.view import Description
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import name_of_board
from codebreaker.progress.credit import Credit
from codebreaker.progress.stops import TO_FINISH, Tally, tally
from codebreaker.text.catalogue import _


class PuzzlesOnThePath(GuessingMode):
    """The solve that finishes a stop leads on to the next one, in place of a new game."""

    @abstractmethod
    def stop_for(self, game: Game) -> Route:
        """Its route on the path."""

    def credit(self, game: Game, today: date) -> Credit:
        return Credit(self.name)

    def allowed(self, context: Context, game: Game) -> list[str]:
        actions = super().allowed(context, game)
        if game.is_won and _tally_of(context, game).solved == TO_FINISH:
            return ["go_on" if action == "new" else action for action in actions]
        return actions

    def describe(self, context: Context, game: Game) -> Description:
        so_far, stop = _tally_of(context, game), self.stop_for(game)
        goes_on = game.is_won and so_far.solved == TO_FINISH
        return Description(
            self.title(game),
            tiles=[_solved_tile(so_far)],
            go_on=path.way_on(context, stop)["label"] if goes_on else "",
        )

    def on_go_on(self, context: Context, command: Press, game: Game) -> Reply:
        return Reply(go=path.way_on(context, self.stop_for(game))["route"])


def _tally_of(context: Context, game: Game) -> Tally:
    return tally(context.records, game.grade, name_of_board(game.rules))


def _solved_tile(tally: Tally) -> Tile:
    so_far = _("{step} of {steps}", step=tally.solved, steps=TO_FINISH)
    return tile(_("Solved"), so_far if tally.solved <= TO_FINISH else tally.solved)


def stop_of(route: Route, title: str, tally: Tally) -> Stop:
    if tally.is_outgrown and tally.solved < TO_FINISH:
        detail = _("You have solved harder ones")
    elif tally.is_done:
        detail = _(
            "Solved: {solved}. Without hints: {some}", solved=tally.solved, some=tally.without_hints
        )
    else:
        detail = _("Solved: {solved} of {all}", solved=tally.solved, all=TO_FINISH)
    stars = min(tally.without_hints, TO_FINISH)
    return Stop(
        route=str(route),
        icon="bulb",
        title=title,
        detail=detail,
        is_done=tally.is_done,
        stars=stars,
    )
