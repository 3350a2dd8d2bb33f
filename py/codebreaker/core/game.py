"""One game: its setup and its moves. A move returns a new game, or says why not."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from codebreaker.core.facts import Fact, Step, forces
from codebreaker.core.grid import Known, grid_for
from codebreaker.core.notes import NO_NOTES, Notes
from codebreaker.core.position import Position
from codebreaker.core.route import Route
from codebreaker.core.rules import Answer, Code, Refusal, Reveal, Row, Rules, score, valid_guess

GRADES = ("gentle", "tricky", "fiendish")
WIN_IN_TWO = "two"
"""In place of a grade, for a puzzle whose aim is a guess that tells the codes left apart."""

HintKind: TypeAlias = Literal[
    "look", "step", "wrong", "unproven", "settled", "advice", "fitting", "guess", "differ", "alike",
    "stuck", "words",
]  # fmt: skip


class Hint(NamedTuple):
    """What the coach found.

    A step is first given as where to `look`, and then whole. A note in `facts` may be `wrong`, by
    `rows`, or `unproven`. The notes may have `settled` every hole. With no step left there is
    `advice`, whose `facts` are about the next guess; `fitting` adds that it should fit every row.
    A Win in two is told where its codes `differ`, and which are most `alike`. Last comes a `guess`.
    Earlier releases saved `words`, and that they were `stuck`.
    """

    kind: HintKind
    step: Step | None = None
    facts: tuple[Fact, ...] = ()
    rows: tuple[int, ...] = ()
    guess: Code | None = None
    sentence: str = ""

    @property
    def is_useful(self) -> bool:
        """False for what tells the player nothing beyond their own notes."""
        if self.kind == "words":
            return bool(self.facts or self.guess)
        return self.kind not in ("settled", "stuck")


class GiveUp(NamedTuple):
    pass


Move: TypeAlias = Row | Reveal | Hint | GiveUp


@dataclass(frozen=True)
class Game:
    id: str
    route: Route
    begun: str
    """The local date on which it was dealt."""
    rules: Rules
    secret: Code | None
    """None for the devious codemaker, which never commits to one."""
    given: tuple[Row, ...] = ()
    """Rows that came with a puzzle."""
    grade: str = ""
    moves: tuple[Move, ...] = ()
    notes: Notes = NO_NOTES
    inherited: int = 0
    """How many of the moves were copied from the game that this one practises."""
    aids: tuple[str, ...] = ()
    """Settings that helped during the game, in a mode that owns up to them."""
    is_replay: bool = False
    """Whether this secret had been played on this device before."""
    to_beat: int = 0
    """The guesses that the friend who sent it took, if their link said."""
    tried: tuple[Code, ...] = ()
    """Wrong answers to a puzzle, which take no row."""
    counts_tries: bool = True
    """False for a game from a release that kept no count of them."""
    difficulty: int = 0
    """Of a rated puzzle."""
    needs: tuple[str, ...] = ()
    """The techniques of a puzzle's solution, once that has been worked out."""

    @cached_property
    def position(self) -> Position:
        reveal = next((move for move in self.moves if isinstance(move, Reveal)), None)
        return Position(self.rules, (*self.given, *self.played), reveal)

    @property
    def result_id(self) -> str:
        """A game begun on the day that its route names is that day's one attempt on any device."""
        return f"{self.route.level}-{self.begun}" if self.route.rest == (self.begun,) else self.id

    @property
    def played(self) -> list[Row]:
        return [move for move in self.moves if isinstance(move, Row)]

    @property
    def hints(self) -> list[Hint]:
        return [move for move in self.moves if isinstance(move, Hint)]

    @property
    def fresh_hints(self) -> list[Hint]:
        """The hints given since the board last changed."""
        fresh: list[Hint] = []
        for move in self.moves:
            fresh = [*fresh, move] if isinstance(move, Hint) else []
        return fresh

    @property
    def has_begun(self) -> bool:
        """Whether the player has checked a row, revealed a peg or had a useful hint."""
        return any(
            move.is_useful if isinstance(move, Hint) else not isinstance(move, GiveUp)
            for move in self.moves[self.inherited :]
        )

    @property
    def is_in_progress(self) -> bool:
        """Whether there is play to lose. Notes and tries are play, but do not begin a game."""
        return (self.has_begun or bool(self.notes.facts or self.tried)) and not self.is_over

    @property
    def is_untouched(self) -> bool:
        return not (self.is_in_progress or self.is_over)

    @property
    def hints_used(self) -> int:
        return sum(hint.is_useful for hint in self.hints)

    @property
    def is_win_in_two(self) -> bool:
        return self.grade == WIN_IN_TWO

    @property
    def tries(self) -> int:
        """At a puzzle. Zero if that is not known."""
        return len(self.tried) + self.is_won if self.given and self.counts_tries else 0

    @property
    def is_solved_at_once(self) -> bool:
        return self.is_won and self.tries == 1 and not self.hints

    @property
    def is_won(self) -> bool:
        if self.is_win_in_two:
            return bool(self.played)
        return any(row.answer.exact == self.rules.pegs for row in self.played)

    @property
    def was_given_up(self) -> bool:
        return any(isinstance(move, GiveUp) for move in self.moves)

    @property
    def is_over(self) -> bool:
        return self.is_won or self.was_given_up or not self.position.rows_left

    @property
    def solution(self) -> Code:
        """The secret; for the devious codemaker, a code that reproduces all its answers."""
        return self.secret or next(self.position.codes())

    def has_noted(self, facts: Iterable[Fact]) -> bool:
        """Whether the notes say, or plainly imply, all of `facts`."""
        return not grid_for(self.rules).bits(facts) & ~self.known

    @cached_property
    def known(self) -> Known:
        """What the coach may build on: the notes that the rows prove, and never a hunch."""
        grid, position = grid_for(self.rules), self.position
        proven = (fact for fact in self.notes.facts if forces(position.left, fact))
        return grid.settle(grid.given(position) | grid.bits(proven))

    @property
    def current_hint(self) -> Hint | None:
        """The latest hint since the board changed, so long as the notes that it speaks of stand."""
        if not (hint := next(reversed(self.fresh_hints), None)):
            return None
        if hint.step:
            stands = self.has_noted(hint.step.premises)
        elif hint.kind == "settled":
            stands = grid_for(self.rules).code(self.known) == hint.guess
        elif hint.kind in ("wrong", "unproven"):
            stands = self.notes.facts.issuperset(hint.facts)
        else:
            stands = hint.kind != "stuck"
        return hint if stands else None

    def turns(self) -> list[tuple[Position, Row]]:
        """Every row on the board, with what could be seen just before it."""
        position, turns = Position(self.rules), []
        for move in (*self.given, *self.moves):
            if isinstance(move, Reveal):
                position = replace(position, reveal=move)
            elif isinstance(move, Row):
                turns.append((position, move))
                position = position.after(move)
        return turns

    def check(self, guess: Code) -> "Game":
        self._require_in_play()
        valid_guess(self.rules, guess)
        if refusal := self.repetition(guess):
            raise refusal
        if self.is_win_in_two and not self.position.is_told_apart_by(guess):
            raise Refusal("That guess does not tell the codes left apart.")
        return self._with(Row(guess, self._answer(guess)))

    def with_wrong_try(self, code: Code) -> "Game":
        """A repeated one counts once, and is now the latest."""
        return replace(self, tried=(*(each for each in self.tried if each != code), code))

    def with_tries(self, *codes: Code) -> "Game":
        return replace(self, tried=tuple(dict.fromkeys((*self.tried, *codes))))

    def repetition(self, guess: Code) -> Refusal | None:
        for index, row in enumerate(self.position.rows):
            if row.guess == guess:
                return Refusal(
                    "That guess is already in row {row}. Try another.", index, row=index + 1
                )
        return None

    def reveal(self, hole: int) -> "Game":
        self._require_in_play()
        if self.secret is None:
            raise Refusal("The devious codemaker has no peg to reveal.")
        if self.position.reveal:
            raise Refusal("You can reveal only one peg a game.")
        return self._with(Reveal(hole, self.secret[hole]))

    def note_hint(self, hint: Hint) -> "Game":
        self._require_in_play()
        return self._with(hint)

    def repeat_hint(self, old: Hint, new: Hint) -> "Game":
        """Give a fresh hint again, or in full, without counting it twice."""
        last = len(self.moves) - 1 - self.moves[::-1].index(old)
        return replace(self, moves=(*self.moves[:last], *self.moves[last + 1 :], new))

    def give_up(self) -> "Game":
        self._require_in_play()
        return self._with(GiveUp())

    def _answer(self, guess: Code) -> Answer:
        if self.secret:
            return score(guess, self.secret)
        return self.position.most_evasive_answer(guess)

    def _require_in_play(self) -> None:
        if self.is_over:
            raise Refusal("This game is over.")

    def _with(self, move: Move) -> "Game":
        return replace(self, moves=(*self.moves, move))
