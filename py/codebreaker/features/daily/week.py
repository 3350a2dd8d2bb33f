"""Today's codes and this week's streak, for the home."""

from datetime import date

from codebreaker.app.messages import Today, TodaysGame, Weekday
from codebreaker.app.modes import Context
from codebreaker.core.rules import LEVELS
from codebreaker.features.daily.days import is_done, todays_link
from codebreaker.progress.results import Results
from codebreaker.progress.streaks import DAY, day_id, streak
from codebreaker.store.places import read_place
from codebreaker.text import names
from codebreaker.text.catalogue import _, ngettext, number


def todays_codes(context: Context) -> Today:
    """Each level has its own streak. The week shown is that of the longest."""
    results, today = Results(context.records), context.today
    streaks = {level: streak(results, level, today) for level in LEVELS}
    last_played = read_place(context.records).level
    by_merit = sorted(LEVELS, key=lambda level: (-streaks[level], level != last_played))
    best = by_merit[0]
    undone = [level for level in by_merit if not is_done(results, level, today)]
    days = ngettext(
        "{level}: {n}-day streak", "{level}: {n}-day streak", streaks[best], level=names.level(best)
    )
    return Today(
        streak=days if streaks[best] else "",
        week=[
            _weekday(results, best, today + DAY * (n - names.place_in_week(today)), today)
            for n in range(7)
        ],
        games=[_game(context, results, level, [level] == undone[:1]) for level in LEVELS],
    )


def _weekday(results: Results, level: str, day: date, today: date) -> Weekday:
    result, name = results.get(day_id(level, day)), names.long_date(day)
    guesses = result.guesses if result and result.end == "won" else 0
    return Weekday(
        name=names.weekdays()[names.place_in_week(day)],
        label=_won(name, guesses) if guesses else name,
        is_won=bool(guesses),
        is_today=day == today,
    )


def _won(day: str, guesses: int) -> str:
    return ngettext("{day}: won in {n} guess", "{day}: won in {n} guesses", guesses, day=day)


def _game(context: Context, results: Results, level: str, is_next: bool) -> TodaysGame:
    link, result = todays_link(context, level), results.get(day_id(level, context.today))
    game = TodaysGame(
        label=names.level(level),
        route=link["route"],
        icon="",
        mark="",
        spoken=link["label"],
        state="next" if is_next else "open",
    )
    if not result or result.end == "open":
        return game
    if result.end == "lost":
        return game | {"state": "done", "mark": "✕", "spoken": _("{day}: lost", day=link["label"])}
    won = _won(link["label"], result.guesses)
    return game | {"state": "done", "mark": f"✓{number(result.guesses)}", "spoken": won}
