"""One puzzle a day, the same for everyone: `dailypuzzle`, or `dailypuzzle/<date>`."""

from datetime import date

from codebreaker.app.links import date_in
from codebreaker.app.messages import Link, Press, Reply, Today, TodaysGame
from codebreaker.app.modes import Context
from codebreaker.board.guessing import GuessingMode, outcome_of
from codebreaker.board.parts import tile
from codebreaker.board.view import Description
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Refusal, Row, name_of_board, score
from codebreaker.features.puzzles.table import puzzle_for
from codebreaker.store.results import Outcome, Results
from codebreaker.text import names
from codebreaker.text.catalogue import _


class DailyPuzzle(GuessingMode):
    name = "dailypuzzle"
    examples = ("", "2027-03-01", "2999-01-01")
    deals_again = None
    is_the_same_for_everyone = True

    def locate(self, context: Context, route: Route) -> Route:
        day = date_in(route.subject) if route.subject else context.today
        if day > context.today:
            raise Refusal("The puzzle for {day} is not out yet.", day=names.long_date(day))
        return Route(self.name, str(day))

    def deal(self, context: Context, route: Route, last: Game | None) -> Game:
        level, grade, secret, guesses = puzzle_for(day := date_in(route.subject))
        given = tuple(Row(guess, score(guess, secret)) for guess in guesses)
        # A day's result outlasts its rows.
        is_replay = _how_it_ended(context, day) != "open"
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

    def is_counted(self, game: Game, today: date) -> bool:
        return not game.is_replay

    def has_entered(self, game: Game) -> bool:
        return game.has_begun or game.is_over

    def outcome(self, game: Game) -> Outcome:
        """As any other puzzle's: a new kind of result would hide its pack from an older tab."""
        return outcome_of(game)._replace(mode="puzzle", level=name_of_board(game.rules))

    def title(self, game: Game) -> str:
        return _("Puzzle, {day}", day=names.short_date(date_in(game.route.subject)))

    def extra_actions(self, game: Game) -> list[str]:
        return ["go_on"] if game.is_over else []

    def describe(self, context: Context, game: Game) -> Description:
        level = tile(_("Level"), names.level(name_of_board(game.rules)))
        tiles = [level, tile(_("Grade"), names.grade(game.grade))]
        # The undated address leads to the new puzzle after midnight, so one under way has its date.
        may_roll_over = (game.is_over or game.is_untouched) and _is_todays(context, game)
        return Description(
            self.title(game),
            tiles,
            go_on=_next_step(context, game)["label"] if game.is_over else "",
            address=self.name if may_roll_over else "",
        )

    def on_go_on(self, context: Context, command: Press, game: Game) -> Reply:
        return Reply(go=_next_step(context, game)["route"])

    def today(self, context: Context) -> Today:
        end, label = _how_it_ended(context, context.today), _("Today’s puzzle")
        mark, spoken = {
            "open": ("", label),
            "won": ("✓", _("Today’s puzzle: solved")),
            "lost": ("✕", _("{day}: lost", day=label)),
        }[end]
        game = TodaysGame(
            label=label,
            route=self.name,
            icon="bulb",
            mark=mark,
            spoken=spoken,
            state="next" if end == "open" else "done",
        )
        return Today(streak="", week=[], games=[game])


def _is_todays(context: Context, game: Game) -> bool:
    return game.route.subject == str(context.today)


def _next_step(context: Context, game: Game) -> Link:
    if not _is_todays(context, game) and _how_it_ended(context, context.today) == "open":
        return Link(label=_("Today’s puzzle"), route=DailyPuzzle.name)
    return Link(label=_("More puzzles"), route="puzzle")


def _id_of(day: date) -> str:
    """The same on every device, so that a day counts once."""
    return f"puzzle-{day}"


def _how_it_ended(context: Context, day: date) -> str:
    result = Results(context.records).get(_id_of(day))
    return result.end if result else "open"
