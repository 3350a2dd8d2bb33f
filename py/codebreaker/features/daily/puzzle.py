"""One puzzle a day, the same for everyone: `dailypuzzle`, or `dailypuzzle/<date>`."""

from dataclasses import replace
from datetime import date
from typing import ClassVar

from codebreaker.app.links import date_in
from codebreaker.app.messages import Link
from codebreaker.app.modes import Context
from codebreaker.board.parts import tile
from codebreaker.board.view import Description
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Refusal, Row, score
from codebreaker.core.work import Work
from codebreaker.features.daily import days
from codebreaker.features.daily.mode import OncePerDay
from codebreaker.features.daily.table import puzzle_for
from codebreaker.progress.credit import NO_CREDIT, Credit
from codebreaker.progress.results import Results
from codebreaker.progress.streaks import day_id
from codebreaker.progress.upgrades import DAYS_PUZZLE
from codebreaker.store.drafts import has_play
from codebreaker.store.games import GAME, game_name, game_names
from codebreaker.text import names
from codebreaker.text.catalogue import N_, _


class DailyPuzzle(OncePerDay):
    name = days.PUZZLE_MODE
    examples = ("", "2027-03-01", "2999-01-01")
    afterwards: ClassVar = Link(label=N_("More puzzles"), route="puzzle")

    def locate(self, context: Context, route: Route) -> Route:
        if not route.subject:
            return days.days_puzzle(context)
        if (day := date_in(route.subject)) > context.today:
            raise Refusal("The puzzle for {day} is not out yet.", day=names.long_date(day))
        return days.puzzle_route(day)

    def deal(self, context: Context, route: Route, last: Game | None) -> Game:
        level, grade, secret, guesses = puzzle_for(day := date_in(route.subject))
        given = tuple(Row(guess, score(guess, secret)) for guess in guesses)
        game = Game(day_id(DAYS_PUZZLE, day), route, str(context.today), LEVELS[level], secret)
        # A day's result outlasts its rows.
        is_replay = _has_ended(Results(context.records), day)
        return replace(game, given=given, grade=grade, is_replay=is_replay)

    def resume(self, context: Context, route: Route) -> Work[Game]:
        """Only looking at a puzzle on its day is not beginning it."""
        game = yield from super().resume(context, route)
        if not has_play(context.records, game):
            game = replace(game, begun=str(context.today))
            context.records.write(game_name(game.route), GAME, game)
        return game

    def credit(self, game: Game, today: date) -> Credit:
        if game.is_replay:
            return NO_CREDIT
        id_of = day_id if days.is_on_time(game, today) else days.late_id
        return Credit(self.name, attempt=id_of(DAYS_PUZZLE, days.day_of(game.route)))

    def listed(self, context: Context) -> list[str]:
        """Every one, however old, but for the days that have a result and so need not be read."""
        results, latest = Results(context.records), super().listed(context)
        return [
            name
            for name in game_names(context.records, self.name)
            if name in latest or not _has_ended(results, name.rpartition("/")[2])
        ]

    def title(self, game: Game) -> str:
        return _("Puzzle, {day}", day=names.short_date(date_in(game.route.subject)))

    def about(self, context: Context, game: Game) -> Description:
        day, preface = date_in(game.route.subject), ""
        is_the_days = game.route == days.days_puzzle(context)
        if day < context.today and is_the_days:
            preface = _("You are finishing yesterday’s puzzle.")
        elif day < context.today and not game.is_over:
            preface = _("An earlier day: your streak will not change.")
        return Description(
            self.title(game),
            [tile(_("Grade"), names.grade(game.grade))],
            preface,
            cost_of_giving_up=_("That uses up the puzzle for {day}.", day=names.short_date(day)),
            address=self.name if is_the_days else "",
        )


def _has_ended(results: Results, day: date | str) -> bool:
    outcome = days.result_of(results, DAYS_PUZZLE, day)
    return bool(outcome and outcome.end != "open")
