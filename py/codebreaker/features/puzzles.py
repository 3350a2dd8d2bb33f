"""Scored rows that leave exactly one code: `puzzle/<level>`."""

from dataclasses import replace
from datetime import date

from codebreaker.app.messages import Choice, Option, Press, Reply, StatsSection, View
from codebreaker.app.modes import Context, Listing
from codebreaker.board.guessing import GuessingMode, new_game
from codebreaker.board.messages import Choose
from codebreaker.board.parts import tile
from codebreaker.board.view import Description
from codebreaker.coach.puzzles import generate
from codebreaker.core.game import GRADES, Game
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS, Refusal
from codebreaker.core.work import Work
from codebreaker.store.results import Results
from codebreaker.text import names
from codebreaker.text.catalogue import N_, _

LADDER = (
    ("easy", "gentle"), ("normal", "gentle"), ("easy", "tricky"), ("normal", "tricky"),
    ("hard", "gentle"), ("easy", "fiendish"), ("normal", "fiendish"), ("hard", "tricky"),
    ("hard", "fiendish"),
)  # fmt: skip
_TO_CLIMB = 3


class Puzzle(GuessingMode):
    name = "puzzle"
    listing = Listing(
        "bulb",
        N_("Puzzles"),
        N_("The rows are played. Work out the only code."),
        N_(
            "The rows are already scored, and just one code fits them all. Gentle puzzles can be "
            "read a row at a time, Tricky ones need rows compared or added up, and Fiendish ones "
            "need a “what if”. A wrong try costs nothing. Afterwards, Solution steps through one "
            "short way to the code. Solve three to climb to the ladder’s next rung, or choose "
            "any level and grade."
        ),
        has_levels=False,
    )

    def locate(self, context: Context, route: Route) -> Route:
        return Route(route.mode, context.level_in(route) if route.subject else _rung(context)[0])

    def open(self, context: Context, route: Route) -> Work[View]:
        """With no level, the ladder chooses, though never over a puzzle that has been begun."""
        game = yield from self.resume(context, route)
        grade = _rung(context)[1]
        if not route.subject and not game.is_in_progress and (game.is_over or game.grade != grade):
            self.begin(context, game := (yield from _puzzle(context, game.route, grade)))
        return self.view(context, game)

    def deal(self, context: Context, route: Route, last: Game | None) -> Work[Game]:
        return _puzzle(context, route, (last and last.grade) or GRADES[0])

    def on_choose(self, context: Context, command: Choose, game: Game) -> Work[Reply]:
        return self.start(context, (yield from _puzzle(context, game.route, command["value"])))

    def on_go_on(self, context: Context, command: Press, game: Game) -> Reply:
        return Reply(go=self.name)

    def title(self, game: Game) -> str:
        return _("Puzzle")

    def is_counted(self, game: Game, today: date) -> bool:
        return True

    def allowed(self, context: Context, game: Game) -> list[str]:
        actions = [*super().allowed(context, game), "choose"]
        if game.is_won and _has_just_climbed(context, game):
            return ["go_on" if action == "new" else action for action in actions]
        return actions

    def describe(self, context: Context, game: Game) -> Description:
        solved = _solved(Results(context.records), game.route.level, game.grade)
        options = [Option(value=grade, label=names.grade(grade), detail="") for grade in GRADES]
        count = (
            _("{step} of {steps}", step=solved, steps=_TO_CLIMB) if solved <= _TO_CLIMB else solved
        )
        level, grade = _rung(context)
        next_rung = _(
            "Next rung: {level}, {grade}", level=names.level(level), grade=names.grade(grade)
        )
        return Description(
            self.title(game),
            tiles=[tile(_("Solved"), count)],
            choice=Choice(label=_("Grade"), chosen=game.grade, options=options),
            go_on=_("Next puzzle"),
            more=next_rung if _has_just_climbed(context, game) else "",
        )

    def stats(self, context: Context, results: Results, level: str) -> StatsSection:
        solved = [(o, n) for o, n in results.matching("puzzle", level) if o.end == "won"]
        tiles = [tile(names.grade(g), sum(n for o, n in solved if o.grade == g)) for g in GRADES]
        tiles.append(tile(_("Without hints"), sum(n for o, n in solved if not o.hints)))
        return StatsSection(mode="puzzle", title=_("Puzzles solved"), tiles=tiles, chart=None)


def _puzzle(context: Context, route: Route, grade: str) -> Work[Game]:
    if grade not in GRADES:
        raise Refusal("The grades are Gentle, Tricky and Fiendish.")
    rules = LEVELS[route.level]
    position = yield from generate(rules, grade, context.random_number)
    game = new_game(context, route, rules, next(position.codes()))
    return replace(game, given=position.rows, grade=grade)


def _solved(results: Results, level: str, grade: str) -> int:
    return sum(
        n for o, n in results.matching("puzzle", level) if (o.end, o.grade) == ("won", grade)
    )


def _rung(context: Context) -> tuple[str, str]:
    """The one above the highest that has been climbed."""
    results = Results(context.records)
    climbed = [i for i, rung in enumerate(LADDER) if _solved(results, *rung) >= _TO_CLIMB]
    return LADDER[min(max(climbed, default=-1) + 1, len(LADDER) - 1)]


def _has_just_climbed(context: Context, game: Game) -> bool:
    rung = (game.route.level, game.grade)
    return _solved(Results(context.records), *rung) == _TO_CLIMB and _rung(context) != rung


MODES = [Puzzle()]
