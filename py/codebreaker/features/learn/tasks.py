"""What a lesson can ask. Each task names its colours, its secret and the guesses on the board."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple, TypeAlias

from codebreaker.coach.reasoner import Reasoner, Tier
from codebreaker.coach.win_in_two import guesses_that_work
from codebreaker.core.facts import Fact, Kind, Step, Technique, holding
from codebreaker.core.grid import Known, grid_for
from codebreaker.core.position import Position
from codebreaker.core.rules import Code, Colour, Row, Rules, score
from codebreaker.core.work import finish
from codebreaker.text.catalogue import N_

_ROWS = 8


def position_of(colours: int, secret: Code, guesses: Sequence[Code]) -> Position:
    rows = tuple(Row(guess, score(guess, secret)) for guess in guesses)
    return Position(Rules(len(secret), colours, rows=_ROWS), rows)


@dataclass
class Score:
    """Give the answer that a guess earns, with the secret in view."""

    colours: int
    secret: Code
    guess: Code

    @property
    def position(self) -> Position:
        return position_of(self.colours, self.secret, [])


@dataclass
class Fit:
    """Play any code that fits the rows."""

    colours: int
    secret: Code
    guesses: Sequence[Code]

    @property
    def position(self) -> Position:
        return position_of(self.colours, self.secret, self.guesses)


class Separate(Fit):
    """Play a guess that gives every code left a different answer."""

    def solution(self) -> Code | None:
        working = list(guesses_that_work(self.position))
        # One that wins would hide the point.
        return next(iter([guess for guess in working if guess != self.secret] or working), None)


@dataclass
class Mark:
    """Write in the notes what one technique finds."""

    technique: Technique
    colours: int
    secret: Code
    guesses: Sequence[Code]
    known: Sequence[tuple[Colour, Kind, int]] = ()
    aim: tuple[Colour, Kind, int] | None = None
    """The fact to find, where the technique could find several."""

    @property
    def position(self) -> Position:
        return position_of(self.colours, self.secret, self.guesses)

    @property
    def premises(self) -> list[Fact]:
        return [Fact(*fact) for fact in self.known]

    @cached_property
    def steps(self) -> list[Step]:
        """All that any technique finds at once, leaving out loose caps."""
        grid, steps = grid_for(self.position.rules), []
        known = grid.settle(grid.bits(self.premises))
        reasoner = Reasoner(self.position, granted=known)
        for tier in list(Tier)[: 3 if self.technique == "what_if" else 2]:
            steps += [
                idea.step(known, news)
                for idea in finish(reasoner.ideas(known, tier)).values()
                if (news := idea.gives(known) & ~known & ~grid.loose_caps)
            ]
        return steps

    @cached_property
    def step(self) -> Step:
        """Of the technique's steps, the one that the others do least to give away."""
        ours = [step for step in self.steps if step.technique == self.technique]
        ours = [step for step in ours if not self.aim or self.aim in step.facts]
        return min(ours, key=lambda step: (not self.needs_it(step), len(step.then)))

    def needs_it(self, step: Step) -> bool:
        """Whether the other techniques, taken together, miss part of `step`."""
        grid = grid_for(self.position.rules)
        others = (f for each in self.steps if each.technique != self.technique for f in each.facts)
        return bool(grid.bits(step.facts) & ~grid.settle(grid.bits([*self.premises, *others])))

    def counterexample(self, note: Fact) -> Code | None:
        """A code that fits everything given, and of which `note` is false."""
        position, rules = self.position, self.position.rules
        codes = position.left - holding(rules, note)
        for fact in self.premises:
            codes &= holding(rules, fact)
        return next(iter(codes), None)

    @property
    def asked(self) -> Known:
        """No lesson asks for an upper limit, such as "at most two Blues"."""
        grid = grid_for(self.position.rules)
        return grid.bits(self.step.facts) & ~grid.loose_caps

    def known_with(self, notes: Sequence[Fact]) -> Known:
        grid = grid_for(self.position.rules)
        return grid.settle(grid.given(self.position) | grid.bits([*self.premises, *notes]))


class OwnPosition(Mark):
    """The step that would have ruled out a guess in one of the player's games."""

    def __init__(self, before: Position, step: Step, secret: Code, guess: Code) -> None:
        guesses = [row.guess for row in before.rows]
        super().__init__(step.technique, before.rules.colours, secret, guesses, step.premises)
        self._before, self.step, self.guess = before, step, guess

    @property
    def position(self) -> Position:
        return self._before

    @property
    def asked(self) -> Known:
        return grid_for(self.position.rules).bits(self.step.facts)


Task: TypeAlias = Score | Fit | Mark


class Lesson(NamedTuple):
    title: str
    idea: str
    """What the first example shows. `{red}`, `{blue}`, `{yellow}` and `{green}` draw those pegs."""
    examples: Sequence[Task]
    """The first is shown, and the others are asked."""
    practice: Callable[[Random], Task]
    request: str = N_("Note what follows, then Check.")
    """For the other tasks: the rule, as something to do."""
