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
    StatsSection,
)
from codebreaker.store.games import GAME, game_name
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

    def describe(self, context: Context, game: Game) -> Description:
        outcomes = Results(context.records).matching("play", game.route.level)
        wins = [(outcome.guesses, games) for outcome, games in outcomes if outcome.end == "won"]
        total = sum(games for _guesses, games in wins)
        as_quick = sum(games for guesses, games in wins if guesses <= len(game.played))
        cheer = _("New best!") if as_quick == 1 < total else _("First win!") if total == 1 else ""
        return Description(self.title(game), tiles=[tile(_("Wins"), total)], cheer=cheer)

    def stats(self, context: Context, results: Results, level: str) -> StatsSection:
        """The only game that can be in progress is the one on the board."""
        outcomes = [each for each in results.matching("play", level) if each[0].end != "open"]
        game = context.records.read(game_name(Route("play", level)), GAME)
        if game and (outcome := results.get(game.result_id)) and outcome.end == "open":
            outcomes.append((outcome, 1))
        return classic_section(outcomes, LEVELS[level])


MODE = Classic()
