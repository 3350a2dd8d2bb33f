"""The Stats panel."""

from codebreaker.core.rules import LEVELS
from codebreaker.modes import MODES
from codebreaker.modes.base import Context, full_title, mode_named
from codebreaker.protocol import (
    LevelStats,
    Plain,
    Reply,
    Stats,
)
from codebreaker.store.games import FINISHED, Finished, recent_games
from codebreaker.store.results import Results, delete_results
from codebreaker.text.catalogue import _
from codebreaker.views.stats import recent_game, trend_chart

_GAMES_IN_THE_TREND = 12


def on_stats(context: Context, command: Plain) -> Reply:
    return Reply(stats=stats(context))


def on_reset(context: Context, command: Plain) -> Reply:
    delete_results(context.records)
    for name in context.records.names("recent/"):
        context.records.delete(name, FINISHED)
    return Reply(stats=stats(context), message=_("Your stats have been reset.").parts)


def stats(context: Context) -> Stats:
    results, modes = Results(context.records), list(map(mode_named, MODES))
    levels = []
    for level in LEVELS:
        sections = (mode.stats(context, results, level) for mode in modes)
        levels.append(LevelStats(level=level, sections=list(filter(None, sections))))
    return Stats(
        levels=levels,
        trend=trend_chart(_charted_games(context)),
        unrated=bool(unrated_games(context)),
        recent=[
            recent_game(
                each, full_title(each.game), mode_named(each.game.route.mode).player_guesses
            )
            for each in recent_games(context.records)
        ],
    )


def unrated_games(context: Context) -> list[Finished]:
    return [finished for finished in _charted_games(context) if finished.lost is None]


def _charted_games(context: Context) -> list[Finished]:
    """A game that was given up had fewer rows in which to lose guesses, and would flatter."""
    games = [each for each in recent_games(context.records) if not each.game.was_given_up]
    return [each for each in games if each.game.route.mode == "play"][:_GAMES_IN_THE_TREND]
