"""One secret a level for each calendar date: `daily/<level>`, or `daily/<level>/<date>`."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256

from codebreaker.core.codeset import fitting
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import (
    LEVELS,
    Code,
    Refusal,
    Rules,
)
from codebreaker.core.work import Work, at_once
from codebreaker.modes.base import Context, Listing
from codebreaker.modes.guessing import GuessingMode, new_game
from codebreaker.protocol import (
    Action,
    Link,
    StatsSection,
)
from codebreaker.store.games import GAME, game_name
from codebreaker.store.results import Results
from codebreaker.text import names
from codebreaker.text.catalogue import N_, _, ngettext
from codebreaker.views.board import Description
from codebreaker.views.parts import tile

FIRST_DAY = date(2000, 1, 1)
_DAY = timedelta(days=1)


def daily_secret(rules: Rules, day: date) -> Code:
    """Frozen: every device and every release must agree on this."""
    seed = f"code-breaker daily 1 {day} {rules.pegs} {rules.colours} {int(rules.repeats)}"
    return fitting(rules).nth(int.from_bytes(sha256(seed.encode()).digest()))


def streak(results: Results, level: str, today: date) -> int:
    """Days won in a row. A day that can still be won neither adds to the run nor breaks it."""
    days, day = 0, today
    while True:
        outcome = results.get(result_id(level, day))
        if outcome and outcome.end == "won":
            days += 1
        elif not (outcome.end == "open" and day >= today - _DAY if outcome else day == today):
            return days
        day -= _DAY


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
            run = run + 1 if str(date.fromisoformat(day) - _DAY) == last else 1
            best, last = max(best, run), day
    return best


def _is_done(results: Results, level: str, day: date) -> bool:
    result = results.get(result_id(level, day))
    return bool(result and result.end != "open")


def day_of(route: Route) -> date:
    try:
        day = date.fromisoformat("/".join(route.rest))
    except ValueError:
        raise Refusal("That link has no valid date. Dates are written like 2027-03-15.") from None
    if day < FIRST_DAY:
        raise Refusal("Daily codes begin on {day}.", day=str(FIRST_DAY))
    return day


class Daily(GuessingMode):
    """A day counts if it is begun on that day, and finished by the end of the next."""

    listing = Listing(
        "calendar",
        N_("Daily"),
        N_("One secret a day, the same for everyone."),
        N_(
            "Everyone gets the same secret on the same date, and one attempt. Win each day to "
            "build a streak. A day counts if you make your first move on that day and win by the "
            "end of the next. The calendar opens earlier days, which leave your streak alone."
        ),
    )
    examples = ("easy", "normal", "hard", "easy/2027-03-01", "easy/2999-01-01")
    deals_again = None

    def locate(self, context: Context, route: Route) -> Route:
        level, today = context.level_in(route), context.today
        if not route.rest:
            late = context.records.read(game_name(day_route(level, today - _DAY)), GAME)
            resume = late and late.has_begun and not late.is_over and self.is_counted(late, today)
            return day_route(level, today - _DAY * bool(resume))
        if (day := day_of(route)) > today:
            raise Refusal("The code for {day} is not out yet.", day=names.long_date(day))
        return day_route(level, day)

    def is_current(self, game: Game, today: date) -> bool:
        # Only looking at a board on its day, or making notes, is not beginning it.
        day = day_of(game.route)
        return self.has_entered(game) or (game.begun == str(day)) == (today == day)

    def deal(
        self, context: Context, route: Route, last: Game | None, choice: str | None
    ) -> Work[Game]:
        rules, day = LEVELS[route.level], day_of(route)
        game = new_game(context, route, rules, daily_secret(rules, day))
        # A day's result outlasts its rows.
        is_replay = _is_done(Results(context.records), route.level, day)
        return at_once(replace(game, is_replay=is_replay))

    def title(self, game: Game) -> str:
        return _("Daily, {day}", day=names.long_date(day_of(game.route)))

    def extra_actions(self, game: Game) -> list[Action]:
        return ["calendar"]

    def allowed_afterwards(self, game: Game) -> list[Action]:
        return [*super().allowed_afterwards(game), "share"]

    def is_counted(self, game: Game, today: date) -> bool:
        day = day_of(game.route)
        return game.begun == str(day) and today <= day + _DAY

    def has_entered(self, game: Game) -> bool:
        # Giving up shows the secret, so it uses up the attempt even before a guess.
        return game.has_begun or game.is_over

    def describe(self, context: Context, game: Game) -> Description:
        day, level, today = day_of(game.route), game.route.level, context.today
        results, stem = Results(context.records), Route("daily", level)
        is_the_days_game = self.locate(context, stem) == game.route
        undone = [each for each in LEVELS if not _is_done(results, each, today)]
        is_todays_to_play = day < today and level in undone
        offered = [each for each in undone if each != level or is_todays_to_play]
        return Description(
            _("Daily, {day}", day=names.short_date(day)),
            tiles=[tile(_("Streak"), streak(results, level, today))],
            preface=_about_an_earlier_day(game, results, is_the_days_game) if day < today else "",
            links=[todays_link(context, each) for each in offered if game.is_over],
            counts_down=game.is_over and not is_todays_to_play,
            address=str(stem) if is_the_days_game else "",
            level_routes={each: _address(context, each, day) for each in LEVELS},
        )

    def stats(self, context: Context, results: Results, level: str) -> StatsSection:
        tiles = [
            tile(
                _("Days played"), sum(days for _outcome, days in results.matching("daily", level))
            ),
            tile(_("Days won"), results.wins("daily", level)),
            tile(_("Streak"), streak(results, level, context.today)),
            tile(_("Best streak"), best_streak(results, level)),
        ]
        return StatsSection(mode="daily", title=_("Daily code"), tiles=tiles, chart=None)


def todays_link(context: Context, level: str) -> Link:
    label = _("Today’s {level}", level=names.level(level))
    return Link(label=label, route=_address(context, level, context.today))


def _address(context: Context, level: str, day: date) -> str:
    """With its date, unless it is today's and the level's own address leads to it."""
    route, stem = day_route(level, day), Route("daily", level)
    return str(stem if day == context.today and MODE.locate(context, stem) == route else route)


def _about_an_earlier_day(game: Game, results: Results, is_being_finished: bool) -> str:
    result = results.get(result_id(game.route.level, day_of(game.route)))
    if is_being_finished:
        return _("You are finishing yesterday’s code.")
    if not (game.has_begun or game.is_over) and result and result.end == "won":
        return ngettext(
            "You won this in {n} guess, and can play it again.",
            "You won this in {n} guesses, and can play it again.",
            result.guesses,
        )
    return "" if game.is_over else _("An earlier day: your streak will not change.")


def day_route(level: str, day: date) -> Route:
    return Route("daily", level, (str(day),))


def result_id(level: str, day: date) -> str:
    return f"{level}-{day}"


MODE = Daily()
