"""Scored rows that leave exactly one code: `puzzle/<level>`."""

from dataclasses import replace
from datetime import date

from codebreaker.coach.puzzles import generate
from codebreaker.game import GRADES, Game
from codebreaker.modes.base import Context
from codebreaker.modes.guessing import GuessingMode, new_game
from codebreaker.modes.solving import attempt, show_as_puzzle
from codebreaker.modes.views import tile
from codebreaker.protocol import Choice, Option, View
from codebreaker.rules import LEVELS, Code, Refusal
from codebreaker.store.results import Results
from codebreaker.words import listed
from codebreaker.work import Work


class Puzzle(GuessingMode):
    def locate(self, context: Context, route: str) -> str:
        return f"puzzle/{context.level_in(route)}"

    def deal(
        self, context: Context, route: str, last: Game | None, choice: str | None
    ) -> Work[Game]:
        rules = LEVELS[context.level_in(route)]
        grade = choice or (last.grade if last else "") or next(iter(GRADES))
        if grade not in GRADES:
            raise Refusal(f"The grades are {listed(GRADES)}.")
        position = yield from generate(rules, GRADES[grade], context.random_number)
        game = new_game(context, route, rules, next(position.codes()))
        return replace(game, given=position.rows, grade=grade)

    def title(self, game: Game) -> str:
        return "Puzzle"

    def is_counted(self, game: Game, today: date) -> bool:
        return True

    def play(self, game: Game, guess: Code) -> Game:
        return attempt(game, guess)

    def decorate(self, context: Context, game: Game, view: View) -> None:
        show_as_puzzle(game, view)
        view["tiles"].append(tile("Solved", Results(context.records).wins("puzzle", game.level)))
        options = [Option(value=grade, label=grade.title(), detail="") for grade in GRADES]
        view["choice"] = Choice(label="Grade", chosen=game.grade, options=options)


MODE = Puzzle()
