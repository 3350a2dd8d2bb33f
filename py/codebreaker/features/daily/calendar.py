"""A month of days, each with its code and its puzzle."""

from datetime import date, timedelta
from typing import Literal, TypeAlias, TypedDict

from codebreaker.app.links import date_in
from codebreaker.app.messages import Command, Link, Reply, Tile
from codebreaker.app.modes import Context
from codebreaker.board.parts import tile
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS
from codebreaker.features.daily import days
from codebreaker.features.daily.today import day_in_words, how_hard, how_it_went
from codebreaker.progress.finishing import outcome_of
from codebreaker.progress.results import Outcome, Results
from codebreaker.progress.streaks import best_streak, is_kept
from codebreaker.progress.upgrades import DAYS_PUZZLE
from codebreaker.store.drafts import has_play
from codebreaker.store.games import GAME, game_name
from codebreaker.text import names
from codebreaker.text.catalogue import _, series

DayState: TypeAlias = Literal["", "open", "won", "lost"]


class DaysGame(Link):
    detail: str
    state: DayState


class Day(TypedDict):
    number: int
    title: str
    label: str
    is_kept: bool
    is_today: bool
    games: list[DaysGame]
    """Its code and its puzzle. Empty for a day that is not out yet."""


class Calendar(TypedDict):
    title: str
    weekdays: list[str]
    blanks: int
    days: list[Day]
    chosen: int
    """The number of the day whose games are offered at first."""
    earlier: str
    later: str
    """The first days of the months either side; empty if there is none."""
    tiles: list[Tile]


class OpenCalendar(Command):
    route: str
    """Of the screen that it is opened from. A day's game gives the day and level to start with."""
    day: str
    """Another day to show, or empty."""


class CalendarReply(Reply, total=False):
    calendar: Calendar


def on_calendar(context: Context, command: OpenCalendar) -> CalendarReply:
    today, results, route = context.today, Results(context.records), Route.parse(command["route"])
    shown = days.day_of(route) if route.mode in ("daily", days.PUZZLE_MODE) else today
    shown = min(max(date_in(command["day"]) if command["day"] else shown, days.FIRST_DAY), today)
    level, first = route.level or days.chosen_level(context), shown.replace(day=1)
    following = (first + timedelta(31)).replace(day=1)
    dates = (first + timedelta(n) for n in range((following - first).days))
    calendar = Calendar(
        title=names.month(first),
        weekdays=names.weekdays(),
        blanks=names.place_in_week(first),
        days=[_day(context, results, level, day) for day in dates],
        chosen=shown.day,
        earlier=str((first - timedelta(1)).replace(day=1)) if first > days.FIRST_DAY else "",
        later=str(following) if following <= today else "",
        tiles=[
            tile(_("Streak"), days.streak_now(context)),
            tile(_("Best streak"), best_streak(results)),
        ],
    )
    return CalendarReply(calendar=calendar)


def _day(context: Context, results: Results, level: str, day: date) -> Day:
    games = _games(context, results, level, day) if day <= context.today else []
    played = [
        _("{name}: {value}", name=each["label"], value=each["detail"])
        for each in games
        if each["state"]
    ]
    return Day(
        number=day.day,
        title=names.long_date(day),
        label=series([day_in_words(results, day), *played]),
        is_kept=is_kept(results, day),
        is_today=day == context.today,
        games=games,
    )


def _games(context: Context, results: Results, level: str, day: date) -> list[DaysGame]:
    """The code is on the level that went best that day, or else on `level`."""
    codes = {each: _outcome(context, results, each, days.day_route(each, day)) for each in LEVELS}
    order = ("", "lost", "open", "won")
    best = max(LEVELS, key=lambda each: (order.index(_state(codes[each])), each == level))
    puzzle = _outcome(context, results, DAYS_PUZZLE, days.puzzle_route(day))
    return [
        DaysGame(
            label=_("The code"),
            route=days.address_of(context, best, day),
            detail=series(filter(None, [names.level(best), _in_words(codes[best])])),
            state=_state(codes[best]),
        ),
        DaysGame(
            label=_("The puzzle"),
            route=days.puzzle_address(context, day),
            detail=_in_words(puzzle) or how_hard(day),
            state=_state(puzzle),
        ),
    ]


def _outcome(context: Context, results: Results, attempt: str, route: Route) -> Outcome | None:
    """A game may have play in it and no result."""
    outcome = days.result_of(results, attempt, days.day_of(route))
    if outcome and outcome.end != "open":
        return outcome
    game = context.records.read(game_name(route), GAME)
    return outcome_of(game) if game and has_play(context.records, game) else outcome


def _state(outcome: Outcome | None) -> DayState:
    return outcome.end if outcome else ""


def _in_words(outcome: Outcome | None) -> str:
    return _("Begun") if _state(outcome) == "open" else how_it_went(outcome)
