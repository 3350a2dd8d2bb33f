"""The one measure of a guess, for Hint, Review and Analyse. docs/coach.md defines it."""

from functools import cached_property, lru_cache
from math import log
from typing import NamedTuple

from codebreaker.core.position import Position
from codebreaker.core.rules import Answer, Code, name_of_board
from codebreaker.core.work import Work
from codebreaker.solver.book import opening_shape, opening_totals
from codebreaker.solver.estimate import (
    LOSS,
    ROWS_TO_SPARE,
    SMALL_BOARD,
    UNIT,
    cheapest,
    estimates,
    guess_cost,
    guesses_needed,
    shortlist,
    winnable,
)
from codebreaker.solver.exact import FEW, ExactSearch
from codebreaker.solver.splitter import Splitter

# How many guesses are played out, up to so many codes. The time grows steeply with both.
_PLAY_OUT_WIDTHS = {100: 5, 330: 3, SMALL_BOARD: 1}
# Other small boards can make even a few codes slow to search to the end.
_VERY_FEW = 7
_SURE = 0.995
# Fitted to whole games on Hard, as docs/coach.md describes.
_UNSEEN_LOSS = 0.15


class Rated(NamedTuple):
    guess: Code
    lost: float


class Judge:
    """Guesses lost are counted as if rows never ran out. The chance of winning is separate."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._splitter = Splitter(position)
        self._openings = opening_totals(position)
        self._best: Code | None = None
        rules = position.rules
        is_classic = (rules.pegs, rules.colours) == (4, 6)
        is_few = position.count <= (FEW if is_classic else _VERY_FEW)
        self.is_exact = position.count <= 2 or (is_few and rules.colours**rules.pegs <= SMALL_BOARD)
        self._plays_out = (is_classic or self.is_exact) and not self._openings

    def best(self) -> Work[Code]:
        """The guess that needs the fewest guesses on average."""
        if self._best:
            return self._best
        if self._position.count <= 2:
            self._best = next(self._position.codes())
        elif self._openings:
            self._best = min(self._openings, key=self._openings.__getitem__)
        elif perfect := self._code_that_tells_all_apart():
            self._best = perfect
        elif self._plays_out:
            self._best = (yield from self._search.best(ROWS_TO_SPARE))[1]
        else:
            guesses = yield from shortlist(self._splitter)
            self._best = yield from cheapest(self._splitter, guesses, ROWS_TO_SPARE)
        return self._best

    def lost(self, guess: Code) -> Work[float]:
        """How many more guesses `guess` leads to than the best one, on average."""
        best = yield from self._total((yield from self.best()))
        lost = max(0.0, (yield from self._total(guess)) - best) / self._position.count
        is_fitted = not self._openings and name_of_board(self._position.rules) == "hard"
        return _corrected(lost, self._position.count) if is_fitted else lost

    def ranked(self, most: int) -> Work[list[Rated]]:
        """The best few guesses, leaving out any that split the codes just as a better one does."""
        splitter, best = self._splitter, (yield from self.best())
        guesses = list(self._openings)
        if not guesses:
            costs = yield from estimates(splitter, (yield from shortlist(splitter)), ROWS_TO_SPARE)
            guesses = sorted(costs, key=costs.__getitem__)
        rated: dict[tuple[int, ...], Rated] = {}
        for guess in [best, *guesses]:
            sizes = tuple(sorted(splitter.sizes(guess)))
            if len(rated) < most + 2 and sizes not in rated and sizes != (splitter.count,):
                rated[sizes] = Rated(guess, (yield from self.lost(guess)))
            yield
        return sorted(rated.values(), key=lambda each: each.lost)[:most]

    def chance(self, guess: Code) -> Work[float]:
        """Of winning in the rows left, playing `guess` and then as safely as possible."""
        count, rows = self._position.count, self._position.rows_left
        if self.is_exact and count > 2:
            losses: float = (yield from self._search.cost(guess, rows)) // LOSS
        else:
            losses = sum(n - winnable(n, rows - 1, len(guess)) for n in self._splitter.sizes(guess))
        return 1.0 if losses < (1 - _SURE) * count else 1 - losses / count

    def safest(self) -> Work[Code]:
        """The best guess, unless rows are so short that another wins more often."""
        best, rows = (yield from self.best()), self._position.rows_left
        if (chance := (yield from self.chance(best))) == 1 or self._position.count <= 2:
            return best
        if rows == 1:
            other = next(self._position.codes())
        elif self.is_exact:
            other = (yield from self._search.best(rows))[1]
        else:
            other = yield from cheapest(
                self._splitter, (yield from shortlist(self._splitter)), rows
            )
        return other if (yield from self.chance(other)) > chance else best

    def suggestion(self, is_strict: bool) -> Work[Code]:
        return self._best_possible() if is_strict else self.safest()

    def quick_suggestion(self, is_strict: bool) -> Work[Code]:
        """Nearly as good, since it does not play many codes out, which can take a second."""
        if self.is_exact or not self._plays_out:
            return (yield from self.suggestion(is_strict))
        guesses = yield from shortlist(self._splitter)
        allowed = filter(self._position.allows, guesses) if is_strict else guesses
        return (yield from cheapest(self._splitter, allowed, self._position.rows_left))

    def estimate(self, guess: Code) -> float:
        """Quickly, the guesses needed on average. The risk of losing counts heavily against it."""
        cost = guess_cost(self._splitter, guess, self._position.rows_left)
        return cost / UNIT / self._position.count

    def _best_possible(self) -> Work[Code]:
        """For a player who may guess only codes that could be the secret."""
        if self._position.allows(safest := (yield from self.safest())):
            return safest
        guesses = filter(self._position.allows, (yield from shortlist(self._splitter)))
        guesses_or_any = [*guesses, next(self._position.codes())]
        return (yield from cheapest(self._splitter, guesses_or_any, self._position.rows_left))

    def outdoes_every_code_left(self, guess: Code) -> Work[bool]:
        if self._splitter.is_sample:
            return False
        largest = max(self._splitter.sizes(guess), default=0)
        for code in self._position.codes():
            if max(self._splitter.sizes(code), default=0) <= largest:
                return False
            yield
        return True

    @cached_property
    def _search(self) -> ExactSearch:
        count = self._position.count
        width = next(width for most, width in _PLAY_OUT_WIDTHS.items() if count <= most)
        return ExactSearch(self._splitter, self._splitter.every_guess(), width)

    def _code_that_tells_all_apart(self) -> Code | None:
        """Nothing can beat one, and finding it saves a search."""
        splitter = self._splitter
        codes = splitter.codes if splitter.count <= FEW else []
        return next((code for code in codes if len(splitter.groups(code)) == len(codes) - 1), None)

    def _total(self, guess: Code) -> Work[float]:
        """Guesses summed over the codes left."""
        if self._openings:
            return self._openings[opening_shape(guess)]
        if self._position.count <= 2:
            return self._position.count + sum(2 * n - 1 for n in self._splitter.sizes(guess))
        if self._plays_out:
            return (yield from self._search.cost(guess, ROWS_TO_SPARE))
        return guess_cost(self._splitter, guess, ROWS_TO_SPARE) / UNIT


def _corrected(lost: float, codes: int) -> float:
    """Add what the estimate misses on Hard: a weak guess leaves groups that are hard to split.

    That grows with the codes left. It is nothing for the best guess, and nothing for one that
    wastes a whole row. The weight stays within 1, so no two guesses change places.
    """
    weight = min(1.0, _UNSEEN_LOSS * log(max(1.0, codes / FEW)))
    return lost + weight * lost * max(0.0, 1 - lost)


@lru_cache(maxsize=2)
def judge_of(position: Position) -> Judge:
    """Kept, since Analyse asks about one position each time the draft row changes."""
    return Judge(position)


def luck(groups: dict[Answer, int], answer: Answer, pegs: int) -> float:
    """Guesses saved by getting `answer`, against the guess's average answer."""
    still_needed = {
        each: 0.0 if each.exact == pegs else guesses_needed(size)
        for each, size in groups.items()
        if size
    }
    average = sum(groups[each] * needed for each, needed in still_needed.items())
    return average / sum(groups.values()) - still_needed[answer]
