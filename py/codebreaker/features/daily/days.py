"""Each day's secret, the routes of its code and its puzzle, and how they went."""

from datetime import date
from hashlib import sha256

from codebreaker.app.links import date_in
from codebreaker.app.modes import Context
from codebreaker.core.codeset import fitting
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import DEFAULT_LEVEL, LEVELS, Code, Refusal, Rules
from codebreaker.progress.results import Outcome, Results, furthest
from codebreaker.progress.streaks import DAY, day_id, streak
from codebreaker.store.drafts import is_under_way
from codebreaker.store.games import GAME, game_name
from codebreaker.store.places import PLACE

FIRST_DAY = date(2000, 1, 1)
PUZZLE_MODE = "dailypuzzle"
LATE = "late"
"""The total of the codes that were not played on their day, and the start of any such id."""
CHOSEN_LEVEL = "place/daily"
_DAYS_LOOKED_BACK = 30


def daily_secret(rules: Rules, day: date) -> Code:
    """Frozen: every device and every release must agree on this."""
    seed = f"code-breaker daily 1 {day} {rules.pegs} {rules.colours} {int(rules.repeats)}"
    return fitting(rules).nth(int.from_bytes(sha256(seed.encode()).digest()))


def day_of(route: Route) -> date:
    if route.mode == PUZZLE_MODE:
        return date_in(route.subject)
    day = date_in("/".join(route.rest))
    if day < FIRST_DAY:
        raise Refusal("Daily codes begin on {day}.", day=str(FIRST_DAY))
    return day


def day_route(level: str, day: date) -> Route:
    return Route("daily", level, (str(day),))


def puzzle_route(day: date) -> Route:
    return Route(PUZZLE_MODE, str(day))


def is_done(results: Results, level: str, day: date) -> bool:
    return results.ending_of(day_id(level, day)) != "open"


def result_of(results: Results, attempt: str, day: date | str) -> Outcome | None:
    """On its day or later, whichever got further."""
    found = (results.get(each) for each in (day_id(attempt, day), late_id(attempt, day)))
    outcomes = list(filter(None, found))
    return furthest(*outcomes) if outcomes else None


def late_id(attempt: str, day: date | str) -> str:
    return f"{LATE}-{day_id(attempt, day)}"


def chosen_level(context: Context) -> str:
    """Until one has been chosen, the level that was played last."""
    if place := context.records.read(CHOSEN_LEVEL, PLACE):
        return place.level
    results, days = Results(context.records), range(_DAYS_LOOKED_BACK)
    played = (e for n in days for e in LEVELS if results.get(day_id(e, context.today - n * DAY)))
    return next(played, DEFAULT_LEVEL)


def is_on_time(game: Game, today: date) -> bool:
    """A day counts if it is begun on that day, and finished by the end of the next."""
    day = day_of(game.route)
    return game.begun == str(day) and today - day <= DAY


def days_game(context: Context, level: str) -> Route:
    """Where a level's own address leads: to today's code, unless yesterday's is being finished."""
    yesterdays = day_route(level, context.today - DAY)
    late = context.records.read(game_name(yesterdays), GAME)
    if late and late.has_begun and not late.is_over and is_on_time(late, context.today):
        return yesterdays
    return day_route(level, context.today)


def days_puzzle(context: Context) -> Route:
    """Where the bare address leads: to today's puzzle, unless yesterday's is being finished."""
    yesterdays = puzzle_route(context.today - DAY)
    late = context.records.read(game_name(yesterdays), GAME)
    if late and is_on_time(late, context.today) and is_under_way(context.records, late):
        return yesterdays
    return puzzle_route(context.today)


def streak_now(context: Context) -> int:
    """A puzzle can be under way before it has a result."""
    is_finishing = days_puzzle(context) != puzzle_route(context.today)
    return streak(Results(context.records), context.today, is_finishing)


def puzzle_address(context: Context, day: date) -> str:
    route = puzzle_route(day)
    return PUZZLE_MODE if day == context.today and days_puzzle(context) == route else str(route)


def address_of(context: Context, level: str, day: date) -> str:
    """With its date, unless it is today's and the level's own address leads to it."""
    route, stem = day_route(level, day), Route("daily", level)
    return str(stem if day == context.today and days_game(context, level) == route else route)
