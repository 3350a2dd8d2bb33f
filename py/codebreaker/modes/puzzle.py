"""Scored rows that leave exactly one code: `puzzle/<level>`."""

from dataclasses import replace
from datetime import date

from codebreaker.coach.puzzles import generate
from codebreaker.core.game import GRADES, Game
from codebreaker.core.route import Route
from codebreaker.core.rules import (
    LEVELS,
    Refusal,
)
from codebreaker.core.work import Work
from codebreaker.modes.base import Context, Listing
from codebreaker.modes.guessing import GuessingMode, new_game
from codebreaker.protocol import (
    Action,
    Choice,
    Option,
    StatsSection,
)
from codebreaker.store.results import Results
from codebreaker.text import names
from codebreaker.text.catalogue import N_, _
from codebreaker.views.board import Description
from codebreaker.views.parts import tile


class Puzzle(GuessingMode):
    listing = Listing(
        "bulb",
        N_("Puzzles"),
        N_("The rows are played. Work out the only code."),
        N_(
            "The rows are already scored, and just one code fits them all. Gentle puzzles can be "
            "read a row at a time, Tricky ones need rows compared or added up, and Fiendish ones "
            "need a “what if”. A wrong try costs nothing. Afterwards, Solution steps through one "
            "short way to the code."
        ),
    )

    def deal(
        self, context: Context, route: Route, last: Game | None, choice: str | None
    ) -> Work[Game]:
        rules = LEVELS[route.level]
        if (grade := choice or (last.grade if last else "") or GRADES[0]) not in GRADES:
            raise Refusal("The grades are Gentle, Tricky and Fiendish.")
        position = yield from generate(rules, grade, context.random_number)
        game = new_game(context, route, rules, next(position.codes()))
        return replace(game, given=position.rows, grade=grade)

    def title(self, game: Game) -> str:
        return _("Puzzle")

    def is_counted(self, game: Game, today: date) -> bool:
        return True

    def extra_actions(self, game: Game) -> list[Action]:
        return ["choose"]

    def describe(self, context: Context, game: Game) -> Description:
        solved = Results(context.records).wins("puzzle", game.route.level)
        options = [Option(value=grade, label=names.grade(grade), detail="") for grade in GRADES]
        choice = Choice(label=_("Grade"), chosen=game.grade, options=options)
        return Description(self.title(game), tiles=[tile(_("Solved"), solved)], choice=choice)

    def stats(self, context: Context, results: Results, level: str) -> StatsSection:
        solved = [(o, n) for o, n in results.matching("puzzle", level) if o.end == "won"]
        tiles = [tile(names.grade(g), sum(n for o, n in solved if o.grade == g)) for g in GRADES]
        tiles.append(tile(_("Without hints"), sum(n for o, n in solved if not o.hints)))
        return StatsSection(mode="puzzle", title=_("Puzzles solved"), tiles=tiles, chart=None)


MODE = Puzzle()
