"""The classic game: `play/<level>`."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from codebreaker.app.messages import StatsSection
from codebreaker.app.modes import Context, Listing
from codebreaker.board.guessing import GuessingMode, new_game
from codebreaker.board.parts import tile, wins_chart
from codebreaker.board.view import Description
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Rules
from codebreaker.progress.credit import SKILL, Credit
from codebreaker.progress.results import Outcome, Results
from codebreaker.store.games import GAME, game_name
from codebreaker.text.catalogue import N_, _, number, percent

_NONE = "–"


class Classic(GuessingMode):
    name = "play"
    listing = Listing("dots", N_("Classic"))

    def deal(self, context: Context, route: Route, last: Game | None) -> Game:
        rules = LEVELS[route.level]
        return new_game(context, route, rules, context.random_secret(rules))

    def credit(self, game: Game, today: date) -> Credit:
        return Credit(self.name, (*SKILL, "trend"), N_("Classic"))

    def describe(self, context: Context, game: Game) -> Description:
        wins = Results(context.records).wins(self.name, game.route.level)
        return Description(self.title(game), tiles=[tile(_("Wins"), wins)])

    def stats(self, context: Context, results: Results, level: str) -> StatsSection:
        """The only game that can be in progress is the one on the board."""
        outcomes = [each for each in results.matching("play", level) if each[0].end != "open"]
        game = context.records.read(game_name(Route("play", level)), GAME)
        if game and (outcome := results.get(game.result_id)) and outcome.end == "open":
            outcomes.append((outcome, 1))
        return _stats_section(outcomes, results.wins_by_length(self.name, level), LEVELS[level])


def _stats_section(
    outcomes: Sequence[tuple[Outcome, int]], lengths: Counter[int], rules: Rules
) -> StatsSection:
    played, won = sum(games for _outcome, games in outcomes), lengths.total()
    in_progress = sum(games for outcome, games in outcomes if outcome.end == "open")
    ended = played - in_progress
    guesses = sum(length * games for length, games in lengths.items())
    tiles = [
        tile(_("Played"), played),
        tile(_("Won"), won),
        tile(_("Win rate"), percent(won / ended) if ended else _NONE),
        *([tile(_("In progress"), in_progress)] if in_progress else []),
        tile(_("Fewest guesses"), min(lengths) if won else _NONE),
        tile(_("Average guesses"), number(guesses / won, 2) if won else _NONE),
        tile(_("Reveals used"), sum(outcome.reveals * games for outcome, games in outcomes)),
        tile(_("Hints used"), sum(outcome.hints * games for outcome, games in outcomes)),
    ]
    chart = wins_chart(_("Wins, by number of guesses"), lengths, rules) if won else None
    return StatsSection(mode="play", title=_("Classic"), tiles=tiles, chart=chart)


MODES = [Classic()]
