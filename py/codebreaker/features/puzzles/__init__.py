"""Scored rows that leave exactly one code: on any level, early on the path, and one a day."""

from codebreaker.features.puzzles.ladder import Puzzle
from codebreaker.features.puzzles.starters import Starter
from codebreaker.features.puzzles.today import DailyPuzzle

MODES = [Puzzle(), Starter(), DailyPuzzle()]
