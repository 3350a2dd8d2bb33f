"""Puzzles: the rated stream, and the path's own."""

from codebreaker.features.puzzles.ladder import Puzzle
from codebreaker.features.puzzles.rated import Rated
from codebreaker.features.puzzles.starters import Starter

MODES = [Puzzle(), Rated(), Starter()]
