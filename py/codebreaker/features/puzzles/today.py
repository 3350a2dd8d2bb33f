"""One puzzle a day, the same for everyone: `dailypuzzle`, or `dailypuzzle/<date>`."""

from datetime import date, timedelta

from codebreaker.app.links import date_in
from codebreaker.app.messages import Link, Press, Reply, Today, TodaysGame
from codebreaker.app.modes import Context
from codebreaker.board.guessing import GuessingMode
from codebreaker.board.parts import tile
from codebreaker.board.view import Description
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Refusal, Row, name_of_board, score
from codebreaker.features.puzzles.table import puzzle_for
from codebreaker.progress.credit import NO_CREDIT, Credit
from codebreaker.progress.results import Results
from codebreaker.store.drafts import is_under_way
from codebreaker.store.games import GAME, game_name, game_names
from codebreaker.text import names
from codebreaker.text.catalogue import _


class DailyPuzzle(GuessingMode):
    name = "dailypuzzle"
    examples = ("", "2027-03-01", "2999-01-01")
    deals_again = None
    is_the_same_for_everyone = True

    def locate(self, context: Context, route: Route) -> Route:
        if not route.subject:
            return _days_puzzle(context)
        if (day := date_in(route.subject)) > context.today:
            raise Refusal("The puzzle for {day} is not out yet.", day=names.long_date(day))
        return Route(self.name, str(day))

    def deal(self, context: Context, route: Route, last: Game | None) -> Game:
        level, grade, secret, guesses = puzzle_for(day := date_in(route.subject))
        given = tuple(Row(guess, score(guess, secret)) for guess in guesses)
        # A day's result outlasts its rows.
        is_replay = _how_it_ended(Results(context.records), day) != "open"
        return Game(
            _id_of(day),
            route,
            str(context.today),
            LEVELS[level],
            secret,
            given,
            grade,
            is_replay=is_replay,
        )

    def credit(self, game: Game, today: date) -> Credit:
        return NO_CREDIT if game.is_replay else Credit(self.name, attempt=game.id)

    def listed(self, context: Context) -> list[str]:
        """Every one, however old, but for the days that have a result and so need not be read."""
        results, latest = Results(context.records), super().listed(context)
        return [
            name
            for name in game_names(context.records, self.name)
            if name in latest or _how_it_ended(results, name.rpartition("/")[2]) == "open"
        ]

    def title(self, game: Game) -> str:
        return _("Puzzle, {day}", day=names.short_date(date_in(game.route.subject)))

    def extra_actions(self, game: Game) -> list[str]:
        return ["go_on"] if game.is_over else []

    def describe(self, context: Context, game: Game) -> Description:
        level = tile(_("Level"), names.level(name_of_board(game.rules)))
        tiles = [level, tile(_("Grade"), names.grade(game.grade))]
        day = names.short_date(date_in(game.route.subject))
        is_the_days = game.route == _days_puzzle(context)
        is_late = is_the_days and not _is_todays(context, game)
        return Description(
            self.title(game),
            tiles,
            preface=_("You are finishing yesterday’s puzzle.") if is_late else "",
            cost_of_giving_up=_("That uses up the puzzle for {day}.", day=day),
            go_on=_next_step(context, game)["label"] if game.is_over else "",
            address=self.name if is_the_days else "",
        )

    def on_go_on(self, context: Context, command: Press, game: Game) -> Reply:
        return Reply(go=_next_step(context, game)["route"])

    def today(self, context: Context) -> Today:
        end, label = _how_it_ended(Results(context.records), context.today), _("Today’s puzzle")
        mark, spoken = {
            "open": ("", label),
            "won": ("✓", _("Today’s puzzle: solved")),
            "lost": ("✕", _("{day}: lost", day=label)),
        }[end]
        game = TodaysGame(
            label=label,
            route=_todays_address(context),
            icon="bulb",
            mark=mark,
            spoken=spoken,
            state="next" if end == "open" else "done",
        )
        return Today(streak="", week=[], games=[game])


def _days_puzzle(context: Context) -> Route:
    """Where the bare address leads: to today's puzzle, unless yesterday's is being finished."""
    yesterdays = Route(DailyPuzzle.name, str(context.today - timedelta(days=1)))
    late = context.records.read(game_name(yesterdays), GAME)
    if late and late.begun == yesterdays.subject and is_under_way(context.records, late):
        return yesterdays
    return Route(DailyPuzzle.name, str(context.today))


def _todays_address(context: Context) -> str:
    todays = Route(DailyPuzzle.name, str(context.today))
    return DailyPuzzle.name if _days_puzzle(context) == todays else str(todays)


def _is_todays(context: Context, game: Game) -> bool:
    return game.route.subject == str(context.today)


def _next_step(context: Context, game: Game) -> Link:
    is_today_open = _how_it_ended(Results(context.records), context.today) == "open"
    if is_today_open and not _is_todays(context, game):
        return Link(label=_("Today’s puzzle"), route=_todays_address(context))
    return Link(label=_("More puzzles"), route="puzzle")


def _id_of(day: date | str) -> str:
    """The same on every device, so that a day counts once."""
    return f"puzzle-{day}"


def _how_it_ended(results: Results, day: date | str) -> str:
    return results.ending_of(_id_of(day))
