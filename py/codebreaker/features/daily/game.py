"""One secret a level for each calendar date: `daily/<level>`, or `daily/<level>/<date>`."""

from dataclasses import replace
from datetime import date
from typing import TypedDict

from codebreaker.app.messages import Link, Press, Reply, StatsSection, Today
from codebreaker.app.modes import Context, Listing
from codebreaker.board.guessing import GuessingMode, new_game
from codebreaker.board.messages import BoardView
from codebreaker.board.parts import tile, wins_chart
from codebreaker.board.view import Description
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Refusal
from codebreaker.features.daily.calendar import Calendar, calendar
from codebreaker.features.daily.days import (
    address_of,
    daily_secret,
    day_of,
    day_route,
    days_game,
    is_done,
    is_on_time,
    todays_link,
)
from codebreaker.features.daily.week import todays_codes
from codebreaker.progress.credit import NO_CREDIT, SKILL, Credit
from codebreaker.progress.results import Results
from codebreaker.progress.streaks import DAY, best_streak, day_id, is_in_a_streak, streak
from codebreaker.text import names
from codebreaker.text.catalogue import N_, _, ngettext, sentences

_LATE = "late"
"""The total of the codes that were not played on their day."""


class DailyPart(TypedDict):
    counts_down: bool
    """Whether to show how long it is until the next day's code."""


class DailyView(BoardView):
    daily: DailyPart


class OpenCalendar(Press):
    month: str
    """Such as 2027-03. Empty for the month of the game on show."""


class CalendarReply(Reply, total=False):
    calendar: Calendar


class Daily(GuessingMode):
    name = "daily"
    listing = Listing(
        "calendar",
        N_("Daily"),
        N_(
            "Everyone gets the same secret on the same date, and one attempt. Win each day to "
            "build a streak. A day counts if you make your first move on that day and win by the "
            "end of the next. The calendar opens earlier days, which leave your streak alone."
        ),
        on_the_home="no",
    )
    examples = ("easy", "normal", "hard", "easy/2027-03-01", "easy/2999-01-01")
    deals_again = None
    most_listed = 90
    is_the_same_for_everyone = True

    def locate(self, context: Context, route: Route) -> Route:
        level, today = context.level_in(route), context.today
        if not route.rest:
            return days_game(context, level)
        if (day := day_of(route)) > today:
            raise Refusal("The code for {day} is not out yet.", day=names.long_date(day))
        return day_route(level, day)

    def is_current(self, game: Game, today: date) -> bool:
        # Only looking at a board on its day, or making notes, is not beginning it.
        day = day_of(game.route)
        return game.has_begun or game.is_over or (game.begun == str(day)) == (today == day)

    def deal(self, context: Context, route: Route, last: Game | None) -> Game:
        rules, day = LEVELS[route.level], day_of(route)
        game = new_game(context, route, rules, daily_secret(rules, day))
        # A day's result outlasts its rows.
        is_replay = is_done(Results(context.records), route.level, day)
        return replace(game, is_replay=is_replay)

    def title(self, game: Game) -> str:
        return _("Daily, {day}", day=names.long_date(day_of(game.route)))

    def extra_actions(self, game: Game) -> list[str]:
        return ["calendar", "go_on"] if game.is_over else ["calendar"]

    def on_go_on(self, context: Context, command: Press, game: Game) -> Reply:
        return Reply(go=_next_step(context, game)["route"])

    def credit(self, game: Game, today: date) -> Credit:
        attempt = day_id(game.route.level, day_of(game.route))
        if is_on_time(game, today):
            return Credit(self.name, SKILL, N_("Daily"), attempt)
        if game.is_replay:
            return NO_CREDIT
        return Credit(_LATE, SKILL, N_("Earlier days"), f"{_LATE}-{attempt}")

    def describe(self, context: Context, game: Game) -> Description:
        day, level, today = day_of(game.route), game.route.level, context.today
        results, stem = Results(context.records), Route("daily", level)
        is_the_days_game = days_game(context, level) == game.route
        return Description(
            _("Daily, {day}", day=names.short_date(day)),
            tiles=[tile(_("Streak"), streak(results, level, today))],
            preface=_about_an_earlier_day(game, results, is_the_days_game) if day < today else "",
            cost_of_giving_up=_cost_of_giving_up(game, results, today),
            go_on=_next_step(context, game)["label"] if game.is_over else "",
            address=str(stem) if is_the_days_game else "",
            level_routes={each: address_of(context, each, day) for each in LEVELS},
        )

    def view(self, context: Context, game: Game) -> DailyView:
        is_today_done = game.is_over and (
            day_of(game.route) == context.today
            or is_done(Results(context.records), game.route.level, context.today)
        )
        return {**super().view(context, game), "daily": {"counts_down": is_today_done}}

    def on_calendar(self, context: Context, command: OpenCalendar, game: Game) -> CalendarReply:
        month = command["month"] or str(day_of(game.route))[:7]
        return CalendarReply(calendar=calendar(context, game.route.level, month))

    def today(self, context: Context) -> Today:
        return todays_codes(context)

    def stats(self, context: Context, results: Results, level: str) -> StatsSection:
        tiles = [
            tile(
                _("Days played"), sum(days for _outcome, days in results.matching("daily", level))
            ),
            tile(_("Days won"), results.wins("daily", level)),
            tile(_("Streak"), streak(results, level, context.today)),
            tile(_("Best streak"), best_streak(results, level)),
        ]
        if late := results.wins(_LATE, level):
            tiles.append(tile(_("Earlier days won"), late))
        wins, caption = results.wins_by_length(self.name, level), _("Wins, by number of guesses")
        todays = results.get(day_id(level, context.today))
        marked = todays.guesses if todays and (todays.mode, todays.end) == (self.name, "won") else 0
        chart = wins_chart(caption, wins, LEVELS[level], marked) if wins else None
        return StatsSection(mode="daily", title=_("Daily code"), tiles=tiles, chart=chart)


def _next_step(context: Context, game: Game) -> Link:
    """A code of today's that is still to play, on this level if possible and else a harder one."""
    results, levels = Results(context.records), list(LEVELS)
    here = levels.index(game.route.level)
    is_todays = day_of(game.route) == context.today
    for level in levels[here + is_todays :] + levels[:here]:
        if not is_done(results, level, context.today):
            return todays_link(context, level)
    return Link(label=_("Play Classic"), route="play")


def _cost_of_giving_up(game: Game, results: Results, today: date) -> str:
    level, day = names.level(game.route.level), day_of(game.route)
    used_up = _(
        "That uses up the code for {day} on {level}.", day=names.short_date(day), level=level
    )
    is_at_stake = is_on_time(game, today) and not is_done(results, game.route.level, day)
    is_a_break = is_at_stake and is_in_a_streak(results, game.route.level, day - DAY)
    return sentences(used_up, _("Your streak will end there.") if is_a_break else "")


def _about_an_earlier_day(game: Game, results: Results, is_being_finished: bool) -> str:
    result = results.get(day_id(game.route.level, day_of(game.route)))
    if is_being_finished:
        return _("You are finishing yesterday’s code.")
    if not (game.has_begun or game.is_over) and result and result.end == "won":
        return ngettext(
            "You won this in {n} guess, and can play it again.",
            "You won this in {n} guesses, and can play it again.",
            result.guesses,
        )
    return "" if game.is_over else _("An earlier day: your streak will not change.")
