"""Each day's secret and route."""

from datetime import date
from hashlib import sha256

from codebreaker.app.links import date_in
from codebreaker.app.messages import Link
from codebreaker.app.modes import Context
from codebreaker.core.codeset import fitting
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import Code, Refusal, Rules
from codebreaker.progress.results import Results
from codebreaker.progress.streaks import DAY, day_id
from codebreaker.store.games import GAME, game_name
from codebreaker.text import names
from codebreaker.text.catalogue import _

FIRST_DAY = date(2000, 1, 1)


def daily_secret(rules: Rules, day: date) -> Code:
    """Frozen: every device and every release must agree on this."""
    seed = f"code-breaker daily 1 {day} {rules.pegs} {rules.colours} {int(rules.repeats)}"
    return fitting(rules).nth(int.from_bytes(sha256(seed.encode()).digest()))


def day_of(route: Route) -> date:
    day = date_in("/".join(route.rest))
    if day < FIRST_DAY:
        raise Refusal("Daily codes begin on {day}.", day=str(FIRST_DAY))
    return day


def day_route(level: str, day: date) -> Route:
    return Route("daily", level, (str(day),))


def is_done(results: Results, level: str, day: date) -> bool:
    return results.ending_of(day_id(level, day)) != "open"


def is_on_time(game: Game, today: date) -> bool:
    """A day counts if it is begun on that day, and finished by the end of the next."""
    day = day_of(game.route)
    return game.begun == str(day) and today <= day + DAY


def days_game(context: Context, level: str) -> Route:
    """Where a level's own address leads: to today's code, unless yesterday's is being finished."""
    yesterdays = day_route(level, context.today - DAY)
    late = context.records.read(game_name(yesterdays), GAME)
    if late and late.has_begun and not late.is_over and is_on_time(late, context.today):
        return yesterdays
    return day_route(level, context.today)


def todays_link(context: Context, level: str) -> Link:
    label = _("Today’s {level}", level=names.level(level))
    return Link(label=label, route=address_of(context, level, context.today))


def address_of(context: Context, level: str, day: date) -> str:
    """With its date, unless it is today's and the level's own address leads to it."""
    route, stem = day_route(level, day), Route("daily", level)
    return str(stem if day == context.today and days_game(context, level) == route else route)
