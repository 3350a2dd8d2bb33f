"""Runs of days won. A day's attempt on a level has the id that `day_id` gives."""

from contextlib import suppress
from datetime import date, timedelta

from codebreaker.progress.results import CLEARED, Results

DAY = timedelta(days=1)


def day_id(level: str, day: date) -> str:
    return f"{level}-{day}"


def streak(results: Results, level: str, today: date) -> int:
    """Days won in a row. A day that can still be won neither adds to the run nor breaks it."""
    days, day = 0, today
    while True:
        outcome = results.get(day_id(level, day))
        can_be_won = outcome.end == "open" and day >= today - DAY if outcome else day == today
        if is_in_a_streak(results, level, day):
            days += 1
        elif not can_be_won:
            return days
        day -= DAY


def is_in_a_streak(results: Results, level: str, day: date) -> bool:
    outcome = results.get(day_id(level, day))
    return outcome is not None and outcome.end == "won" and outcome.mode != CLEARED


def best_streak(results: Results, level: str) -> int:
    best, run, last = 0, 0, None
    for day in sorted(_days_played(results, level)):
        if is_in_a_streak(results, level, day):
            run = run + 1 if last and day - last == DAY else 1
            best, last = max(best, run), day
    return best


def _days_played(results: Results, level: str) -> list[date]:
    days, prefix = [], f"{level}-"
    for game in [each for each in results.by_id() if each.startswith(prefix)]:
        with suppress(ValueError):
            days.append(date.fromisoformat(game.removeprefix(prefix)))
    return days
