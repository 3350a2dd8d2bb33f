"""The figures and charts in Stats."""

from collections import Counter
from collections.abc import Sequence

from codebreaker.core.rules import Rules
from codebreaker.protocol import Chart, RecentGame, StatsSection
from codebreaker.store.games import Finished
from codebreaker.store.results import Outcome
from codebreaker.text import names
from codebreaker.text.catalogue import _, ngettext, number, percent, sentences, series
from codebreaker.views.parts import bar, tile

_NONE = "–"


def classic_section(outcomes: Sequence[tuple[Outcome, int]], rules: Rules) -> StatsSection:
    lengths: Counter[int] = Counter()
    for outcome, games in outcomes:
        if outcome.end == "won":
            lengths[outcome.guesses] += games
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
    bars = [bar(str(n), names.guesses(n), lengths[n]) for n in range(1, rules.rows + 1)]
    chart = Chart(caption=_("Wins, by number of guesses"), bars=bars)
    return StatsSection(mode="play", title="", tiles=tiles, chart=chart)


def trend_chart(games: Sequence[Finished]) -> Chart:
    """`games` come newest first."""
    rated = [(names.level(f.game.route.level), f.lost / 100) for f in games if f.lost is not None]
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


def recent_game(finished: Finished, title: str, is_players_own: bool) -> RecentGame:
    game, rows = finished.game, len(finished.game.played)
    if not is_players_own:
        details = [_("Found in {rows}", rows=rows)]
    elif not game.is_won:
        details = [_("Gave up") if game.was_given_up else _("Lost")]
    elif game.given:
        details = [_("Solved with hints") if game.hints_used else _("Solved without hints")]
    else:
        details = [_("Won in {rows}", rows=rows)]
    if game.is_replay:
        details.append(_("a replay"))
    if finished.lost is not None:
        details.append(_("guesses lost {lost}", lost=number(finished.lost / 100, 1)))
    if finished.skill is not None:
        details.append(_("skill {skill}", skill=finished.skill))
    ended = finished.ended if finished.clock is None else finished.clock
    return RecentGame(record=finished.name, ended=ended, title=title, detail=series(details))
