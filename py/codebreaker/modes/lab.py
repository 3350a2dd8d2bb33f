"""The Python lab: `lab/<exercise>/<board>`, `lab/guide` and `lab/paper/<level>/<grade>/<seed>`."""

import re
from typing import NamedTuple

from codebreaker.core.boards import board_named, name_of_board
from codebreaker.core.game import GRADES
from codebreaker.core.route import Route
from codebreaker.core.rules import DEFAULT_LEVEL, LEVELS, Refusal, Rules
from codebreaker.core.work import Work, at_once
from codebreaker.lab.exercises import EXERCISES, exercise_named
from codebreaker.lab.helpers import require_small
from codebreaker.modes.base import Context, Listing, Mode
from codebreaker.protocol import Action, Reply, Turn, View
from codebreaker.store.programs import PROGRAM, Program, program_name
from codebreaker.text.catalogue import N_, _
from codebreaker.views.parts import blank_view

_SEEDS = 10**6


class Desk(NamedTuple):
    """The page of the lab that is open."""

    page: str
    board: str = DEFAULT_LEVEL
    grade: str = GRADES[0]
    seed: int = 0

    @property
    def route(self) -> Route:
        if self.page == "paper":
            return Route("lab", self.page, (self.board, self.grade, str(self.seed)))
        return Route("lab", self.page, (self.board,) * (self.board != DEFAULT_LEVEL))


def saved_program(context: Context, exercise: str) -> Program:
    return context.records.read(program_name(exercise), PROGRAM) or Program(exercise)


class Lab(Mode[Desk]):
    listing = Listing(
        "code",
        N_("Python lab"),
        N_("Write your own code breaker."),
        N_(
            "Six exercises lead from scoring a guess to a strategy of your own, in real Python. "
            "Programs are saved as you type, and go into backups. For teachers there is a guide "
            "with two lesson plans, and sheets of puzzles to print."
        ),
        has_levels=False,
        group="learn",
    )
    player_guesses = False
    examples = ("score", "own", "own/2x3", "guide", "paper/easy/gentle/1")

    def open(self, context: Context, route: Route) -> Work[View]:
        desk = _desk_at(context, route)
        view = blank_view(desk.route, _("Python lab"), board_named(desk.board), context.settings)
        actions = self.allowed(context, desk)
        return at_once(view | {"screen": "lab", "input": "none", "actions": actions})

    def load(self, context: Context, at: Turn) -> Desk:
        return _desk_at(context, Route.parse(at["route"]))

    def allowed(self, context: Context, state: Desk) -> list[Action]:
        if state.page not in EXERCISES:
            return ["lab"]
        actions: list[Action] = ["lab", "save_program", "open_program", "download_program"]
        if exercise_named(state.page).is_strategy:
            actions += ["board", "standings", "watch"]
        return [*actions, "record_run"]

    def change_board(self, context: Context, state: Desk, rules: Rules, devious: bool) -> Reply:
        require_small(rules)
        return Reply(go=str(state._replace(board=name_of_board(rules)).route))


def _desk_at(context: Context, route: Route) -> Desk:
    to_do = (name for name in EXERCISES if not saved_program(context, name).is_passed)
    page = route.subject or next(to_do, EXERCISES[-1])
    if page == "paper":
        usual = (DEFAULT_LEVEL, GRADES[0], str(context.random_number % _SEEDS))
        level, grade, seed = (*route.rest, *usual[len(route.rest) :])[:3]
        if level not in LEVELS or grade not in GRADES or not re.fullmatch("[0-9]{1,9}", seed):
            raise Refusal("That link names no sheet of puzzles.")
        return Desk(page, level, grade, int(seed))
    if page == "guide" or not exercise_named(page).is_strategy or not route.rest:
        return Desk(page)
    require_small(rules := board_named(route.rest[0]))
    return Desk(page, name_of_board(rules))


MODE = Lab()
