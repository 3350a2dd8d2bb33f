"""Puzzles: the rated stream, the path's own, and one a day."""

from codebreaker.features.puzzles.ladder import Puzzle
from codebreaker.features.puzzles.rated import Rated
from codebreaker.features.puzzles.starters import Starter
from codebreaker.features.puzzles.today import DailyPuzzle

MODES = [Puzzle(), Rated(), Starter(), DailyPuzzle()]
