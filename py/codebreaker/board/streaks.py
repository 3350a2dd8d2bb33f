"""The longest run of daily codes won, which both Stats and a milestone ask for."""

from contextlib import suppress
from datetime import date, timedelta

from codebreaker.store.results import Results


def best_streak(results: Results, level: str) -> int:
    prefix = f"{level}-"
    won = sorted(
        game.removeprefix(prefix)
        for game, outcome in results.by_id().items()
        if (outcome.mode, outcome.level, outcome.end) == ("daily", level, "won")
    )
    best, run, last = 0, 0, ""
    for day in won:
        with suppress(ValueError, OverflowError):
            run = run + 1 if str(date.fromisoformat(day) - timedelta(days=1)) == last else 1
            best, last = max(best, run), day
    return best
