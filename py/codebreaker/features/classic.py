"""The classic game: `play/<level>`."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from codebreaker.app import path
from codebreaker.app.messages import Card, Press, Reply, StatsSection
from codebreaker.app.modes import Context, Listing
from codebreaker.board.guessing import AFRESH, GuessingMode, new_game
from codebreaker.board.parts import COVERED, tile, wins_chart
from codebreaker.board.view import Description
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Rules, palette
from codebreaker.progress.credit import SKILL, Credit
from codebreaker.progress.results import Outcome, Results
from codebreaker.store.drafts import is_under_way
from codebreaker.store.games import GAME, game_name
from codebreaker.text import names
from codebreaker.text.catalogue import N_, _, ngettext, number, percent, series

_NONE = "–"


class Classic(GuessingMode):
    name = "play"
    listing = Listing("dots", N_("Classic"), on_the_home="no")

    def deal(self, context: Context, route: Route, last: Game | None) -> Game:
        rules = LEVELS[route.level]
        return new_game(context, route, rules, context.random_secret(rules))

    def credit(self, game: Game, today: date) -> Credit:
        return Credit(self.name, (*SKILL, "trend"), N_("Classic"))

    def allowed(self, context: Context, game: Game) -> list[str]:
        leads_on = game.is_over and _is_the_first(context, game)
        return [*super().allowed(context, game), *(["go_on"] if leads_on else [])]

    def describe(self, context: Context, game: Game) -> Description:
        wins = Results(context.records).wins(self.name, game.route.level)
        usual = Description(self.title(game), tiles=[tile(_("Wins"), wins)])
        if (game.played and not game.is_over) or not _is_the_first(context, game):
            return usual
        if not game.is_over:
            return usual._replace(title=_("Code Breaker"))
        next_thing = _("Play today’s code") if game.is_won else _("Take the first lesson")
        return usual._replace(go_on=next_thing)

    def on_go_on(self, context: Context, command: Press, game: Game) -> Reply:
        return Reply(go="daily" if game.is_won else str(path.routes()[0]))

    def card(self, context: Context) -> Card:
        """The level last played, unless only another has a game to carry on."""
        routes = [Route(self.name, each) for each in (context.level_in(Route(self.name)), *LEVELS)]
        saved = filter(None, (context.records.read(game_name(each), GAME) for each in routes))
        if game := next((each for each in saved if is_under_way(context.records, each)), None):
            detail = _(
                "Carry on: {level}, guess {guess} of {rows}",
                level=names.level(game.route.level),
                guess=len(game.played) + 1,
                rows=game.rules.rows,
            )
            pegs = game.played[-1].guess if game.played else COVERED * game.rules.pegs
            return Card(label=_("Classic"), route=str(game.route), detail=detail, pegs=pegs)
        level = routes[0].level
        wins = Results(context.records).wins(self.name, level)
        detail = series([names.level(level), ngettext("{n} win", "{n} wins", wins)])
        pegs = palette(LEVELS[level])[: LEVELS[level].pegs]
        return Card(label=_("Classic"), route=f"{routes[0]}/{AFRESH}", detail=detail, pegs=pegs)

    def stats(self, context: Context, results: Results, level: str) -> StatsSection:
        """The only game that can be in progress is the one on the board."""
        outcomes = [each for each in results.matching("play", level) if each[0].end != "open"]
        game = context.records.read(game_name(Route("play", level)), GAME)
        if game and (outcome := results.get(game.result_id)) and outcome.end == "open":
            outcomes.append((outcome, 1))
        return _stats_section(outcomes, results.wins_by_length(self.name, level), LEVELS[level])


def _is_the_first(context: Context, game: Game) -> bool:
    """Whether the player has done nothing else here yet."""
    if context.records.keys("lessons") or context.records.keys("attempts/"):
        return False
    results = Results(context.records)
    return results.counts.total() == bool(results.get(game.result_id))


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
