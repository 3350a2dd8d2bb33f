"""How far a stop of puzzles has got. lessons.py knows which lessons are done."""

from typing import NamedTuple

from codebreaker.progress.results import Results

TO_FINISH = 3


class Tally(NamedTuple):
    solved: int
    without_hints: int

    @property
    def is_done(self) -> bool:
        return self.solved >= TO_FINISH


def tally(results: Results, board: str, grade: str) -> Tally:
    solved = results.solved(board, grade)
    return Tally(sum(n for _outcome, n in solved), sum(n for o, n in solved if not o.hints))
