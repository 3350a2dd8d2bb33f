"""Fresh positions for practice."""

from collections.abc import Callable
from random import Random

from codebreaker.coach.reasoner import Reasoner, Tier
from codebreaker.core.facts import Step, Technique
from codebreaker.core.position import Position
from codebreaker.core.rules import PALETTE, Code, score
from codebreaker.core.work import finish
from codebreaker.features.learn.tasks import Fit, Mark, Score, Separate, position_of

_PEGS, _COLOURS = 4, 6
_MOST_PREMISES = 4


def scoring(with_partials: bool) -> Callable[[Random], Score]:
    def make(random: Random) -> Score:
        while True:
            secret, guess = _code(random), _code(random)
            exact, partial = score(guess, secret)
            if bool(partial) == with_partials and 0 < exact < _PEGS:
                return Score(_COLOURS, secret, guess)

    return make


def fitting_among(pegs: int, colours: int, most: int) -> Callable[[Random], Fit]:
    def make(random: Random) -> Fit:
        while True:
            secret, *guesses = (_code(random, pegs, colours) for _ in range(3))
            task = Fit(colours, secret, guesses)
            if len({secret, *guesses}) == 3 and task.position.count <= most:
                return task

    return make


def separating(pegs: int, colours: int, most: int) -> Callable[[Random], Separate]:
    def make(random: Random) -> Separate:
        while True:
            fit = fitting_among(pegs, colours, most)(random)
            task = Separate(colours, fit.secret, fit.guesses)
            if task.position.count > 2 and task.solution():
                return task

    return make


def needing(
    technique: Technique, suits: Callable[[Mark], bool] = lambda _task: True
) -> Callable[[Random], Mark]:
    """Follows a random game until the technique comes up, and keeps only what that step uses.

    A technique can do more than its lesson's rule says. `suits` keeps to what the rule covers.
    """

    def make(random: Random) -> Mark:
        while True:
            secret, first, second = _code(random), _code(random), _code(random)
            hole = random.randrange(_PEGS)
            guesses = [first, first[:hole] + second[0] + first[hole + 1 :], second]
            if len({secret, *guesses}) < 4:
                continue
            for step in _steps_met(position_of(_COLOURS, secret, guesses), technique, random):
                used = [guesses[row] for row in sorted(step.rows)]
                task = Mark(technique, _COLOURS, secret, used, step.premises)
                if _needs_its_technique(task) and suits(task):
                    return task

    return make


def adding_up(random: Random) -> Mark:
    """Two rows with no colour in common, whose marks fill every hole. Few games have those."""
    while True:
        colours = random.sample(PALETTE[:_COLOURS], _COLOURS - 1)
        guesses = ["".join(random.choices(some, k=_PEGS)) for some in (colours[:2], colours[2:])]
        task = Mark("add_up", _COLOURS, _code(random), guesses)
        marks = [sum(row.answer) for row in task.position.rows]
        if sum(marks) == _PEGS and all(marks) and _needs_its_technique(task) and task.step.rows[1:]:
            return task


def _needs_its_technique(task: Mark) -> bool:
    return any(each.technique == task.technique and task.needs_it(each) for each in task.steps)


def _steps_met(position: Position, technique: Technique, random: Random) -> list[Step]:
    reasoner = Reasoner(position)
    known, met = reasoner.grid.blank, []
    for _ in range(4):
        ideas = finish(reasoner.ideas(known, Tier.MANY_ROWS)) | finish(
            reasoner.ideas(known, Tier.ONE_ROW)
        )
        wanted = finish(reasoner.ideas(known, Tier.WHAT_IF)) if technique == "what_if" else ideas
        steps = (idea.step(known, idea.gives(known) & ~known) for idea in wanted.values())
        met += [s for s in steps if s.technique == technique and len(s.premises) <= _MOST_PREMISES]
        if met or not ideas:
            break
        known = random.choice(list(ideas))
    return met


def _code(random: Random, pegs: int = _PEGS, colours: int = _COLOURS) -> Code:
    return "".join(random.choices(PALETTE[:colours], k=pegs))
