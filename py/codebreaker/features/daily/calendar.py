"""A month of daily codes."""

from datetime import date, timedelta
from typing import Literal, TypeAlias, TypedDict

from codebreaker.app.links import date_in
from codebreaker.app.messages import Link, Tile
from codebreaker.app.modes import Context
from codebreaker.board.parts import tile
from codebreaker.core.rules import LEVELS
from codebreaker.features.daily.days import FIRST_DAY, day_route, todays_link
from codebreaker.progress.finishing import outcome_of
from codebreaker.progress.results import Results
from codebreaker.progress.streaks import best_streak, day_id, streak
from codebreaker.store.games import GAME, game_name
from codebreaker.text import names
from codebreaker.text.catalogue import _, ngettext

DayState: TypeAlias = Literal["", "open", "won", "lost", "uncounted"]
"""A win that is no part of any streak is `uncounted`."""


class Day(TypedDict):
    number: int
    route: str
    """Empty for a day that is not out yet."""
    state: DayState
    mark: str
    label: str
    is_today: bool


class Calendar(TypedDict):
    title: str
    weekdays: list[str]
    blanks: int
    days: list[Day]
    key: str
    """What the marks mean, where that is not plain."""
    earlier: str
    later: str
    """The months either side, such as 2027-03; empty if there is none."""
    tiles: list[Tile]
    levels: list[Link]


def calendar(context: Context, level: str, month: str) -> Calendar:
    today, results = context.today, Results(context.records)
    first = date_in(f"{month}-01")
    first = min(max(first, FIRST_DAY), today.replace(day=1))
    following = (first + timedelta(31)).replace(day=1)
    dates = (first + timedelta(n) for n in range((following - first).days))
    days = [_day(context, results, level, day) for day in dates]
    is_key_needed = any(day["state"] == "uncounted" for day in days)
    return Calendar(
        title=names.month(first),
        weekdays=names.weekdays(),
        blanks=names.place_in_week(first),
        days=days,
        key=_("A win in brackets does not count for a streak.") if is_key_needed else "",
        earlier=str(first - timedelta(1))[:7] if first > FIRST_DAY else "",
        later=str(following)[:7] if following <= today else "",
        tiles=[
            tile(_("Level"), names.level(level)),
            tile(_("Streak"), streak(results, level, today)),
            tile(_("Best streak"), best_streak(results, level)),
        ],
        levels=[todays_link(context, each) for each in LEVELS if each != level],
    )


def _day(context: Context, results: Results, level: str, day: date) -> Day:
    """A day played late is in no streak, but still shows how its game went."""
    route, name = day_route(level, day), names.long_date(day)
    outcome = result = results.get(day_id(level, day))
    game = context.records.read(game_name(route), GAME)
    if game and not game.is_untouched and (not outcome or outcome.end == "open"):
        outcome = outcome_of(game)
    guesses = outcome.guesses if outcome else 0
    state: DayState = outcome.end if outcome else ""
    if state == "won" and outcome is not result:
        state = "uncounted"
    mark, label = {
        "": ("", _("{day}: not played", day=name)),
        "open": ("…", _("{day}: in progress", day=name)),
        "lost": ("✕", _("{day}: lost", day=name)),
        "won": (
            f"✓{guesses}",
            ngettext("{day}: won in {n} guess", "{day}: won in {n} guesses", guesses, day=name),
        ),
        "uncounted": (
            f"({guesses})",
            ngettext(
                "{day}: won in {n} guess, which does not count for a streak",
                "{day}: won in {n} guesses, which does not count for a streak",
                guesses,
                day=name,
            ),
        ),
    }[state]
    return Day(
        number=day.day,
        route=str(route) if day <= context.today else "",
        state=state,
        mark=mark,
        label=label,
        is_today=day == context.today,
    )
