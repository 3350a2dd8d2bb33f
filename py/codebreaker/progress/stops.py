"""How far a stop of puzzles has got. lessons.py knows which lessons are done."""

from typing import NamedTuple

from codebreaker.progress.rating import rating_in
from codebreaker.progress.results import Results
from codebreaker.store.records import Records

TO_FINISH = 3


class Tally(NamedTuple):
    solved: int
    without_hints: int

    @property
    def is_done(self) -> bool:
        return self.solved >= TO_FINISH


def tally(records: Records, grade: str, *boards: str) -> Tally:
    """A rated puzzle counts if its attempt was a solve, which it never is after a hint."""
    results, by_kind = Results(records), rating_in(records).solved
    rated = sum(by_kind[board, grade] for board in boards)
    unrated = [each for board in boards for each in results.solved(board, grade)]
    return Tally(
        rated + sum(n for _outcome, n in unrated),
        rated + sum(n for outcome, n in unrated if not outcome.hints),
    )
