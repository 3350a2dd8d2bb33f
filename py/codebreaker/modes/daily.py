"""One secret a level for each calendar date: `daily/<level>`, or `daily/<level>/<date>`."""

from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256

from codebreaker.core.codeset import fitting, nth_code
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
    Settings,
    StatsSection,
)
from codebreaker.store.games import AIDS, GAME, game_name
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
    return nth_code(rules, fitting(rules), int.from_bytes(sha256(seed.encode()).digest()))


def streak(results: Results, level: str, today: date) -> int:
    """Days won in a row. A day that can still be won neither adds to the run nor breaks it."""
    days, day = 0, today
    while True:
        outcome = results.get(_result_id(level, day))
        if outcome and outcome.end == "won":
            days += 1
        elif not (outcome.end == "open" and day >= today - _DAY if outcome else day == today):
            return days
        day -= _DAY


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
        N_("Daily code"),
        N_("One secret a day, the same for everyone."),
        N_(
            "Everyone gets the same secret on the same date, and one attempt. Win each day to "
            "build a streak. A day counts if you make your first move on that day and win by the "
            "end of the next. Earlier days are there to play too, and leave your streak alone."
        ),
    )
    examples = ("easy", "normal", "hard", "easy/2027-03-01", "easy/2999-01-01")
    deals_again = None

    def locate(self, context: Context, route: Route) -> Route:
        level, today = context.level_in(route), context.today
        if not route.rest:
            late = context.records.read(game_name(_route(level, today - _DAY)), GAME)
            resume = late and late.is_in_progress and self.is_counted(late, today)
            return _route(level, today - _DAY * bool(resume))
        if (day := day_of(route)) > today:
            raise Refusal("The code for {day} is not out yet.", day=names.long_date(day))
        return _route(level, day)

    def is_current(self, game: Game, today: date) -> bool:
        # Only looking at a board on its day is not beginning it.
        day = day_of(game.route)
        return not game.is_untouched or (game.begun == str(day)) == (today == day)

    def deal(
        self, context: Context, route: Route, last: Game | None, choice: str | None
    ) -> Work[Game]:
        rules = LEVELS[route.level]
        return at_once(new_game(context, route, rules, daily_secret(rules, day_of(route))))

    def title(self, game: Game) -> str:
        return _("Daily, {day}", day=names.long_date(day_of(game.route)))

    def allowed_afterwards(self, game: Game) -> list[Action]:
        return [*super().allowed_afterwards(game), "share"]

    def is_counted(self, game: Game, today: date) -> bool:
        day = day_of(game.route)
        return game.begun == str(day) and today <= day + _DAY

    def has_entered(self, game: Game) -> bool:
        # Giving up shows the secret, so it uses up the attempt even before a guess.
        return not game.is_untouched

    def with_aids(self, game: Game, settings: Settings) -> Game:
        is_on = dict(settings)
        return replace(game, aids=tuple(aid for aid in AIDS if is_on[aid] or aid in game.aids))

    def describe(self, context: Context, game: Game) -> Description:
        day, level, today = day_of(game.route), game.route.level, context.today
        results, stem = Results(context.records), Route("daily", level)
        is_the_days_game = self.locate(context, stem) == game.route
        days: list[tuple[str, date]] = [(_("Day before"), day - _DAY)] * (day > FIRST_DAY)
        days += [(_("Day after"), day + _DAY)] * (day < today - _DAY)
        days += [(_("Today’s code"), today)] * (day < today)
        return Description(
            _("Daily, {day}", day=names.short_date(day)),
            tiles=[tile(_("Streak"), streak(results, level, today))],
            preface=_about_an_earlier_day(game, results, is_the_days_game) if day < today else "",
            links=[Link(label=label, route=str(_route(level, to))) for label, to in days],
            address=str(stem) if is_the_days_game else "",
            level_routes={each: str(_route(each, day)) for each in LEVELS if day < today},
        )

    def stats(self, context: Context, results: Results, level: str) -> StatsSection:
        tiles = [
            tile(
                _("Days played"), sum(days for _outcome, days in results.matching("daily", level))
            ),
            tile(_("Days won"), results.wins("daily", level)),
            tile(_("Streak"), streak(results, level, context.today)),
        ]
        return StatsSection(mode="daily", title=_("Daily code"), tiles=tiles, chart=None)


def _about_an_earlier_day(game: Game, results: Results, is_being_finished: bool) -> str:
    result = results.get(_result_id(game.route.level, day_of(game.route)))
    if is_being_finished:
        return _("You are finishing yesterday’s code.")
    if game.is_untouched and result and result.end == "won":
        return ngettext(
            "You won this in {n} guess, and can play it again.",
            "You won this in {n} guesses, and can play it again.",
            result.guesses,
        )
    return "" if game.is_over else _("An earlier day: your streak will not change.")


def _route(level: str, day: date) -> Route:
    return Route("daily", level, (str(day),))


def _result_id(level: str, day: date) -> str:
    return f"{level}-{day}"


MODE = Daily()
