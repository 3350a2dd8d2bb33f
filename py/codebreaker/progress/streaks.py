"""The one streak. A day is kept by a win of its code, on any level, or of its puzzle, on time."""

from contextlib import suppress
from datetime import date, timedelta

from codebreaker.core.rules import LEVELS
from codebreaker.progress.results import CLEARED, Results
from codebreaker.progress.upgrades import DAYS_PUZZLE

DAY = timedelta(days=1)
ATTEMPTS = (*LEVELS, DAYS_PUZZLE)


def day_id(attempt: str, day: date | str) -> str:
    """Of a result that was played on its day."""
    return f"{attempt}-{day}"


def is_kept(results: Results, day: date) -> bool:
    outcomes = filter(None, (results.get(day_id(each, day)) for each in ATTEMPTS))
    return any(each.end == "won" and each.mode != CLEARED for each in outcomes)


def chances(results: Results, day: date, today: date) -> list[str]:
    """The attempts that could still keep it. On the day after, that is those that were begun."""
    ids = [day_id(each, day) for each in ATTEMPTS]
    if day == today:
        return [each for each in ids if results.ending_of(each) == "open"]
    begun = [each for each in ids if (outcome := results.get(each)) and outcome.end == "open"]
    return begun if day == today - DAY else []


def streak(results: Results, today: date, is_finishing_yesterdays: bool = False) -> int:
    """Days kept in a row. A day that can still be kept neither adds to the run nor breaks it."""
    days, day = 0, today
    while True:
        if is_kept(results, day):
            days += 1
        elif not (chances(results, day, today) or (is_finishing_yesterdays and day == today - DAY)):
            return days
        day -= DAY


def best_streak(results: Results) -> int:
    best, run, last = 0, 0, None
    for day in sorted(_days_played(results)):
        if is_kept(results, day):
            run = run + 1 if last and day - last == DAY else 1
            best, last = max(best, run), day
    return best


def _days_played(results: Results) -> set[date]:
    days, prefixes = set(), tuple(f"{each}-" for each in ATTEMPTS)
    for game in [each for each in results.by_id() if each.startswith(prefixes)]:
        with suppress(ValueError):
            days.add(date.fromisoformat(game.partition("-")[2]))
    return days
