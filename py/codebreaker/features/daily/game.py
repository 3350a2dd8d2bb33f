"""One secret a level for each calendar date: `daily/<level>`, or `daily/<level>/<date>`."""

from dataclasses import replace
from datetime import date
from typing import ClassVar

from codebreaker.app.messages import Link, StatsSection, Today
from codebreaker.app.modes import Context, Listing
from codebreaker.board.guessing import new_game
from codebreaker.board.parts import tile, wins_chart
from codebreaker.board.view import Description
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Refusal
from codebreaker.core.work import Work
from codebreaker.features.daily.days import (
    CHOSEN_LEVEL,
    LATE,
    address_of,
    chosen_level,
    daily_secret,
    day_of,
    day_route,
    days_game,
    is_done,
    is_on_time,
    late_id,
    streak_now,
)
from codebreaker.features.daily.mode import OncePerDay
from codebreaker.features.daily.today import today_card
from codebreaker.progress.credit import NO_CREDIT, SKILL, Credit
from codebreaker.progress.results import Results
from codebreaker.progress.streaks import best_streak, day_id
from codebreaker.store.merging import Merging
from codebreaker.store.places import PLACE, Place
from codebreaker.text import names
from codebreaker.text.catalogue import N_, _, ngettext


class Daily(OncePerDay):
    name = "daily"
    listing = Listing(
        "calendar",
        N_("Today"),
        N_(
            "Each day has one code and one puzzle, the same for everyone. Win the code, on any "
            "level, or solve the puzzle, to keep your streak. Begin it on its day, and finish by "
            "the end of the next. The calendar opens earlier days, which leave your streak alone."
        ),
        has_levels=False,
        on_the_home="no",
    )
    examples = ("easy", "normal", "hard", "easy/2027-03-01", "easy/2999-01-01")
    most_listed = 90
    afterwards: ClassVar = Link(label=N_("Play Classic"), route="play")

    def note_visit(self, context: Context, route: Route) -> None:
        """A friend's link to their own level names a day, and so is no choice of level."""
        if route.level and not route.rest:
            context.records.write(CHOSEN_LEVEL, PLACE, Place(str(route), route.level))

    def merge(self, merging: Merging) -> Work[None] | None:
        mine, other = (each.read(CHOSEN_LEVEL, PLACE) for each in (merging.ours, merging.theirs))
        if other and not mine:
            merging.ours.write(CHOSEN_LEVEL, PLACE, other)
        return super().merge(merging)

    def locate(self, context: Context, route: Route) -> Route:
        level = context.level_in(route) if route.subject else chosen_level(context)
        today = context.today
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

    def credit(self, game: Game, today: date) -> Credit:
        attempt = day_id(game.route.level, day_of(game.route))
        if is_on_time(game, today):
            return Credit(self.name, SKILL, N_("Daily"), attempt)
        if game.is_replay:
            return NO_CREDIT
        return Credit(
            LATE, SKILL, N_("Earlier days"), late_id(game.route.level, day_of(game.route))
        )

    def about(self, context: Context, game: Game) -> Description:
        day, level, today = day_of(game.route), game.route.level, context.today
        results, when = Results(context.records), names.short_date(day)
        is_the_days_game = days_game(context, level) == game.route
        return Description(
            _("Daily, {day}", day=when),
            preface=_about_an_earlier_day(game, results, is_the_days_game) if day < today else "",
            cost_of_giving_up=_(
                "That uses up the code for {day} on {level}.", day=when, level=names.level(level)
            ),
            address=str(Route("daily", level)) if is_the_days_game else "",
            level_routes={each: address_of(context, each, day) for each in LEVELS},
        )

    def today(self, context: Context) -> Today:
        return today_card(context)

    def overall_stats(self, context: Context, results: Results) -> StatsSection:
        best = best_streak(results)
        tiles = [tile(_("Streak"), streak_now(context)), tile(_("Best streak"), best)]
        return StatsSection(mode="daily", title=_("Today"), tiles=tiles, chart=None)

    def stats(self, context: Context, results: Results, level: str) -> StatsSection:
        played = sum(days for _outcome, days in results.matching("daily", level))
        tiles = [tile(_("Days played"), played), tile(_("Days won"), results.wins("daily", level))]
        if late := results.wins(LATE, level):
            tiles.append(tile(_("Earlier days won"), late))
        wins, caption = results.wins_by_length(self.name, level), _("Wins, by number of guesses")
        todays = results.get(day_id(level, context.today))
        marked = todays.guesses if todays and (todays.mode, todays.end) == (self.name, "won") else 0
        chart = wins_chart(caption, wins, LEVELS[level], marked) if wins else None
        return StatsSection(mode="daily", title=_("Daily code"), tiles=tiles, chart=chart)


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
