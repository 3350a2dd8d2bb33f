"""The classic game: `play/<level>`."""

from datetime import date

from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import (
    LEVELS,
)
from codebreaker.core.work import Work, at_once
from codebreaker.modes.base import Context, Listing
from codebreaker.modes.guessing import GuessingMode, new_game
from codebreaker.protocol import (
    Action,
    StatsSection,
)
from codebreaker.store.results import Results
from codebreaker.text.catalogue import N_, _
from codebreaker.views.board import Description
from codebreaker.views.parts import tile
from codebreaker.views.stats import classic_section


class Classic(GuessingMode):
    listing = Listing("dots", N_("Classic"), N_("Find the secret before the rows run out."))

    def deal(
        self, context: Context, route: Route, last: Game | None, choice: str | None
    ) -> Work[Game]:
        rules = LEVELS[route.level]
        return at_once(new_game(context, route, rules, context.random_secret(rules)))

    def title(self, game: Game) -> str:
        return _("Classic")

    def is_counted(self, game: Game, today: date) -> bool:
        return True

    def extra_actions(self, game: Game) -> list[Action]:
        return ["par"] if game.is_over else []

    def describe(self, context: Context, game: Game) -> Description:
        wins = Results(context.records).wins("play", game.route.level)
        return Description(self.title(game), tiles=[tile(_("Wins"), wins)])

    def stats(self, context: Context, results: Results, level: str) -> StatsSection:
        return classic_section(list(results.matching("play", level)), LEVELS[level])


MODE = Classic()
