"""The Stats panel."""

from collections import Counter

from codebreaker.commands.lookup import full_title, is_players_own
from codebreaker.game import GRADES
from codebreaker.modes.base import Context
from codebreaker.modes.daily import streak
from codebreaker.modes.views import tile
from codebreaker.protocol import Bar, Chart, LevelStats, Plain, RecentGame, Reply, Stats
from codebreaker.rules import LEVELS
from codebreaker.store.games import FINISHED, Finished, recent_games
from codebreaker.store.results import Results, delete_results
from codebreaker.words import counted

_GAMES_IN_SKILL_CHART = 15
_NONE = "–"


def on_stats(context: Context, _: Plain) -> Reply:
    return Reply(stats=stats(context))


def on_reset(context: Context, _: Plain) -> Reply:
    delete_results(context.records)
    for name in context.records.names("recent/"):
        context.records.delete(name, FINISHED)
    return Reply(stats=stats(context), message="Your stats have been reset.")


def stats(context: Context) -> Stats:
    results = Results(context.records)
    return Stats(
        levels=[_level_stats(context, results, level) for level in LEVELS],
        skill=_skill_chart(_charted_games(context)),
        unrated=bool(unrated_games(context)),
        recent=[_recent(finished) for finished in recent_games(context.records)],
    )


def unrated_games(context: Context) -> list[Finished]:
    return [finished for finished in _charted_games(context) if finished.skill is None]


def _charted_games(context: Context) -> list[Finished]:
    classic = [f for f in recent_games(context.records) if f.game.mode == "play" and f.game.played]
    return classic[:_GAMES_IN_SKILL_CHART]


def _level_stats(context: Context, results: Results, level: str) -> LevelStats:
    classic = list(results.matching("play", level))
    lengths: Counter[int] = Counter()
    for outcome, games in classic:
        if outcome.end == "won":
            lengths[outcome.guesses] += games
    played, won = sum(games for _, games in classic), lengths.total()
    in_progress = sum(games for outcome, games in classic if outcome.end == "open")
    ended = played - in_progress
    guesses = sum(length * games for length, games in lengths.items())
    solved = [(o.grade, n) for o, n in results.matching("puzzle", level) if o.end == "won"]
    bars = [
        Bar(label=str(n), spoken=counted(n, "guess"), value=lengths[n], marked=False)
        for n in range(1, LEVELS[level].rows + 1)
    ]
    return LevelStats(
        level=level,
        classic=[
            tile("Played", played),
            tile("Won", won),
            tile("Win rate", f"{won / ended:.0%}" if ended else _NONE),
            *([tile("In progress", in_progress)] if in_progress else []),
            tile("Fewest guesses", min(lengths) if won else _NONE),
            tile("Average guesses", f"{guesses / won:.2f}" if won else _NONE),
            tile("Reveals used", sum(outcome.reveals * games for outcome, games in classic)),
            tile("Hints used", sum(outcome.hints * games for outcome, games in classic)),
        ],
        chart=Chart(caption="Wins, by number of guesses", axis="", bars=bars),
        daily=[
            tile("Days played", sum(games for _, games in results.matching("daily", level))),
            tile("Days won", results.wins("daily", level)),
            tile("Streak", streak(results, level, context.today)),
        ],
        puzzles=[tile(g.title(), sum(n for grade, n in solved if grade == g)) for g in GRADES],
    )


def _skill_chart(games: list[Finished]) -> Chart:
    rated = [(f.game.level.title(), f.skill) for f in reversed(games) if f.skill is not None]
    if not rated:
        return Chart(caption="Finish a classic game to see your skill here.", axis="", bars=[])
    average = sum(skill for _, skill in rated) // len(rated)
    return Chart(
        caption=f"Skill averages {average} out of 100 over {counted(len(rated), 'recent game')}",
        axis="",
        bars=[Bar(label=level[0], spoken=level, value=n, marked=False) for level, n in rated],
    )


def _recent(finished: Finished) -> RecentGame:
    game = finished.game
    if not is_players_own(game):
        detail = f"Found in {len(game.played)}"
    elif game.is_won:
        detail = "Solved" if game.given else f"Won in {len(game.played)}"
    else:
        detail = "Gave up" if game.was_given_up else "Lost"
    if finished.skill is not None:
        detail += f", skill {finished.skill}"
    ended = finished.ended if finished.clock is None else finished.clock
    return RecentGame(record=finished.name, ended=ended, title=full_title(game), detail=detail)
