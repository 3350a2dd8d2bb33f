"""The guessing in one round of a match: `match`."""

from codebreaker.core.game import Game
from codebreaker.core.match import Match, points_for
from codebreaker.core.route import Route
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work, at_once
from codebreaker.modes.base import Context, Stale, mode_named
from codebreaker.modes.guessing import GuessingMode
from codebreaker.protocol import Action, Reply, Turn, Unfinished, View
from codebreaker.store.matches import MATCH, current_round, end_match
from codebreaker.text.catalogue import _, sentences
from codebreaker.text.game import state_of_play
from codebreaker.views.board import Description
from codebreaker.views.match import end_question, give_up_question, name_of, result, score_tiles

ROUTE = Route("match")
_UNFAIR = ("hint", "suggest", "take_hint", "reveal", "par", "send", "analyse")


class Round(GuessingMode):
    examples = ("",)
    deals_again = None

    def locate(self, context: Context, route: Route) -> Route:
        return ROUTE

    def open(self, context: Context, route: Route) -> Work[View]:
        """Between rounds, this address leads to wherever the match has got to."""
        if _match(context):
            return super().open(context, route)
        return mode_named("friend").open(context, Route("friend"))

    def load(self, context: Context, at: Turn) -> Game:
        if not _match(context):
            raise Stale
        return super().load(context, at)

    def deal(
        self, context: Context, route: Route, last: Game | None, choice: str | None
    ) -> Work[Game]:
        raise Refusal("A match’s secret is set by one of its players.")

    def title(self, game: Game) -> str:
        return _("With a friend")

    def unfinished(self, context: Context, name: str) -> list[Unfinished]:
        return []

    def allowed(self, context: Context, state: Game) -> list[Action]:
        actions = [action for action in super().allowed(context, state) if action not in _UNFAIR]
        return [*actions, "go_on" if state.is_over else "restart"]

    def describe(self, context: Context, game: Game) -> Description:
        match = _match(context)
        assert match
        turn = _("Your turn, {name}.", name=name_of(match, 1 - match.setter))
        return Description(
            self.title(game),
            tiles=score_tiles(match, game),
            preface="" if game.moves else turn,
            note=sentences(state_of_play(game), result(match, game)) if game.is_over else "",
            questions={"restart": end_question(), "give_up": give_up_question(match, game)},
            go_on=_("New match") if match.is_in_its_last_round else _("Next round"),
            has_usual_tiles=False,
        )

    def go_on(self, context: Context, state: Game) -> Work[Reply]:
        match = _match(context)
        assert match
        if not match.is_in_its_last_round:
            points = (*match.points, points_for(state))
            context.records.write("match", MATCH, match._replace(points=points, stage="setting"))
        return at_once(Reply(go=f"friend/{match.level}"))

    def start_anew(self, context: Context, state: Game, choice: str | None) -> Work[Reply]:
        end_match(context.records)
        return at_once(Reply(go="friend"))


def _match(context: Context) -> Match | None:
    """The match, if its round is being guessed."""
    match = context.records.read("match", MATCH)
    is_guessing = match and match.stage == "guessing" and current_round(context.records, match)
    return match if is_guessing else None


MODE = Round()
