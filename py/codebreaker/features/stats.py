"""Stats: each mode's own figures, the trend in guesses lost, and the recent games."""

from collections.abc import Sequence
from typing import TypedDict

from codebreaker.app.features import FEATURE_OF_MODE
from codebreaker.app.messages import Chart, Command, Reply, StatsSection
from codebreaker.app.modes import Context, every_mode, full_title, mode_named
from codebreaker.board.guessing import GuessingMode
from codebreaker.board.parts import bar
from codebreaker.board.sentences import victory
from codebreaker.coach.review import appraise_rows
from codebreaker.core.rules import LEVELS
from codebreaker.core.work import Work
from codebreaker.progress import milestones
from codebreaker.progress.finishing import reset_stats
from codebreaker.progress.recent import FINISHED, Finished, recent_games
from codebreaker.progress.results import Results
from codebreaker.text import names
from codebreaker.text.catalogue import N_, _, ngettext, number, sentences, series

_GAMES_IN_THE_TREND = 12
PAGE_WORDS = {
    "no_recent_games": N_("Games you finish will be here to review."),
    "reset_question": N_("Reset your stats?"),
    "reset_consequence": N_(
        "Your totals, streaks and recent games will be erased. Your path, your puzzle rating and "
        "your milestones stay, and a day that you have played stays played."
    ),
    "reset": N_("Reset"),
    "earned": N_("Earned"),
    "not_yet": N_("Not yet"),
}


class LevelStats(TypedDict):
    level: str
    sections: list[StatsSection]


class RecentGame(TypedDict):
    record: str
    ended: int
    title: str
    detail: str


class MilestoneView(TypedDict):
    title: str
    is_earned: bool


class Stats(TypedDict):
    levels: list[LevelStats]
    overall: list[StatsSection]
    trend: Chart
    unrated: bool
    milestones: list[MilestoneView]
    recent: list[RecentGame]


class StatsReply(Reply, total=False):
    stats: Stats


def on_stats(context: Context, command: Command) -> Reply:
    return StatsReply(stats=_stats(context))


def on_reset(context: Context, command: Command) -> Reply:
    reset_stats(context.records, context.fresh_id)
    return StatsReply(stats=_stats(context), message=_("Your stats have been reset.").parts)


def on_rate(context: Context, command: Command) -> Work[Reply]:
    """Work out the guesses lost in one more game. The page repeats this while Stats is open."""
    for finished in _unrated_games(context)[:1]:
        played = yield from appraise_rows(finished.game, len(finished.game.position.rows))
        lost = round(100 * sum(each.appraisal.lost for each in played))
        context.records.write(finished.name, FINISHED, finished._replace(lost=lost))
    return StatsReply(stats=_stats(context))


def _stats(context: Context) -> Stats:
    results, levels = Results(context.records), []
    for level in LEVELS:
        sections = (mode.stats(context, results, level) for mode in every_mode())
        levels.append(LevelStats(level=level, sections=list(filter(None, sections))))
    return Stats(
        levels=levels,
        overall=list(filter(None, (mode.overall_stats(context, results) for mode in every_mode()))),
        trend=_trend_chart(_charted_games(context)),
        unrated=bool(_unrated_games(context)),
        milestones=_milestones(context),
        recent=list(map(_recent_game, _listed_games(context))),
    )


def _milestones(context: Context) -> list[MilestoneView]:
    milestones.store_all_proved(context.records)
    earned = milestones.earned(context.records)
    return [
        MilestoneView(title=_(each.title), is_earned=name in earned)
        for name, each in milestones.MILESTONES.items()
    ]


def _listed_games(context: Context) -> list[Finished]:
    """Those of a feature that this version lacks are left alone."""
    games = recent_games(context.records)
    return [each for each in games if each.game.route.mode in FEATURE_OF_MODE]


def _unrated_games(context: Context) -> list[Finished]:
    return [finished for finished in _charted_games(context) if finished.lost is None]


def _charted_games(context: Context) -> list[Finished]:
    """A game that was given up had fewer rows in which to lose guesses, and would flatter."""
    games = [each for each in _listed_games(context) if not each.game.was_given_up]
    return [each for each in games if "trend" in each.uses][:_GAMES_IN_THE_TREND]


def _trend_chart(games: Sequence[Finished]) -> Chart:
    """`games` come newest first."""
    rated = [(names.level(f.game.route.level), f.lost / 100) for f in games if f.lost is not None]
    if games and not rated:
        return Chart(caption=_("Looking at each row…"), bars=[])
    if not rated:
        return Chart(caption=_("Finish a classic game to see your trend here."), bars=[])
    caption = ngettext(
        "Guesses lost in your last classic game: {average}.",
        "Guesses lost in your last {n} classic games, oldest first: {average} on average.",
        len(rated),
        average=number(sum(lost for _level, lost in rated) / len(rated), 1),
    )
    bars = [bar(level[0], level, lost, decimals=1) for level, lost in reversed(rated)]
    caption = sentences(caption, _("Lower is better."))
    return Chart(caption=caption, bars=bars if len(bars) > 1 else [])


def _recent_game(finished: Finished) -> RecentGame:
    game, rows = finished.game, len(finished.game.played)
    if not isinstance(mode_named(game.route.mode), GuessingMode):
        details = [_("Found in {rows}", rows=rows)]
    elif not game.is_won:
        details = [_("Gave up") if game.was_given_up else _("Lost")]
    elif game.given:
        details = [victory(game)]
    else:
        details = [_("Won in {rows}", rows=rows)]
    if game.is_replay:
        details.append(_("a replay"))
    if finished.lost is not None:
        details.append(_("guesses lost {lost}", lost=number(finished.lost / 100, 1)))
    if finished.skill is not None:
        details.append(_("skill {skill}", skill=finished.skill))
    ended = finished.ended if finished.clock is None else finished.clock
    return RecentGame(
        record=finished.name, ended=ended, title=full_title(game), detail=series(details)
    )
