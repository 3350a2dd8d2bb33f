"""How far a stop of puzzles has got. lessons.py knows which lessons are done."""

from typing import NamedTuple

from codebreaker.core.game import GRADES
from codebreaker.progress.attempts import BOARDS
from codebreaker.progress.rating import rating_in
from codebreaker.progress.results import Results
from codebreaker.store.records import Records

TO_FINISH = 3


class Tally(NamedTuple):
    solved: int
    without_hints: int
    is_outgrown: bool
    """Whether enough rated puzzles were solved that are as hard, in both board and grade."""

    @property
    def is_done(self) -> bool:
        return self.solved >= TO_FINISH or self.is_outgrown


def tally(records: Records, grade: str, *boards: str) -> Tally:
    """A rated puzzle counts if its attempt was a solve, which it never is after a hint."""
    results, by_kind = Results(records), rating_in(records).solved
    rated = sum(by_kind[board, grade] for board in boards)
    unrated = [each for board in boards for each in results.solved(board, grade)]
    return Tally(
        rated + sum(n for _outcome, n in unrated),
        rated + sum(n for outcome, n in unrated if not outcome.hints),
        sum(n for kind, n in by_kind.items() if _is_as_hard(*kind, boards[0], grade)) >= TO_FINISH,
    )


def _is_as_hard(board: str, grade: str, other_board: str, other_grade: str) -> bool:
    if not {grade, other_grade} <= {*GRADES} or other_board not in BOARDS:
        return False
    is_as_large = BOARDS.index(board) >= BOARDS.index(other_board)
    return is_as_large and GRADES.index(grade) >= GRADES.index(other_grade)
