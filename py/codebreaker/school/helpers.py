"""The quick `score` and `groups` that a pupil's program is given."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import count, product
from typing import TypeAlias

from codebreaker.core.rules import Code, Refusal, Rules, palette, possible_answers, valid_guess
from codebreaker.school.mistake import Mistake
from codebreaker.text.catalogue import _

Pair: TypeAlias = tuple[int, int]
"""An answer as a pupil meets it: a plain tuple, which prints as the briefs write it."""
Score: TypeAlias = Callable[[Code, Code], Pair]
Groups: TypeAlias = Callable[[Code, Iterable[Code]], dict[Pair, list[Code]]]

MOST_CODES = 32_768
_ANSWERS_KEPT, _OPENING_CODES_KEPT = 16_000_000, 2_000_000
_SCORES_A_SIGN_OF_LIFE = 100_000
_PAIRS = [(exact, scored - exact) for exact in range(8) for scored in range(8)]
"""By 8 × exact + scored."""


def require_small(rules: Rules) -> None:
    if (codes := rules.colours**rules.pegs) > MOST_CODES:
        raise Refusal(
            "That board has {codes} codes, and playing every secret would take too long. "
            "The lab takes boards of up to {most} codes.",
            codes=codes,
            most=MOST_CODES,
        )


class Helpers:
    def __init__(self, rules: Rules) -> None:
        require_small(rules)
        self.rules = rules
        self.on_work: Callable[[], object] = lambda: None
        """Called now and then, so that one long call to a pupil's function is seen to be alive."""
        self._scores = count(1)
        self.codes = tuple(map("".join, product(palette(rules), repeat=rules.pegs)))
        self._index = {code: i for i, code in enumerate(self.codes)}
        self._bits = lru_cache(maxsize=None)(self._bits_of)
        self._answers = lru_cache(_ANSWERS_KEPT // len(self.codes))(self._answers_to)
        self._column = lru_cache(maxsize=None)(self._column_of)
        pairs = [(exact, partial) for exact, partial in possible_answers(rules.pegs)]
        self._possible, sums = list(enumerate(pairs)), bytes(map(_PAIRS.index, pairs))
        self._places = bytes.maketrans(sums, bytes(range(len(sums))))
        self._listed: list[Code] = []
        self._indexed: list[tuple[int, Code]] = []
        self._is_every_code = False
        # Each whole game begins by weighing the same openings again.
        self._opening = lru_cache(_OPENING_CODES_KEPT // len(self.codes))(self._split)

    def score(self, guess: Code, secret: Code) -> Pair:
        if not next(self._scores) % _SCORES_A_SIGN_OF_LIFE:
            self.on_work()
        try:
            (holes, colours), (other_holes, other_colours) = self._bits(guess), self._bits(secret)
        except TypeError:
            self._refuse([guess, secret])
            raise
        return _PAIRS[8 * (holes & other_holes).bit_count() + (colours & other_colours).bit_count()]

    def groups(self, guess: Code, codes: Iterable[Code]) -> dict[Pair, list[Code]]:
        try:
            # A strategy tries many guesses on one list, so its codes are looked up only once.
            if codes != self._listed:
                codes = list(codes)
                self._indexed = [(self._index[code], code) for code in codes]
                self._listed, self._is_every_code = codes, tuple(codes) == self.codes
            if self._is_every_code:
                return {answer: group.copy() for answer, group in self._opening(guess).items()}
            return self._split(guess)
        except (KeyError, TypeError):
            self._refuse([guess, *codes])
            raise

    def _split(self, guess: Code) -> dict[Pair, list[Code]]:
        answers = self._answers(guess)
        found: list[list[Code]] = [[] for _answer in self._possible]
        for index, code in self._indexed:
            found[answers[index]].append(code)
        return {answer: found[place] for place, answer in self._possible if found[place]}

    def _refuse(self, codes: list[Code]) -> None:
        for code in codes:
            self._valid(code)

    def _valid(self, code: Code | int) -> Code:
        if isinstance(code, int):
            advice = _('A code is text, such as `"1122"`, and `int(…)` would make it a number.')
            raise Mistake(_("A number, not text"), advice)
        return valid_guess(self.rules, code)

    def _bits_of(self, code: Code) -> tuple[int, int]:
        """A bit for each colour in its hole, and one for each colour's first, second… peg."""
        holes = colours = 0
        for hole, colour in enumerate(self._valid(code)):
            first = 8 * palette(self.rules).index(colour)
            holes |= 1 << first + hole
            colours |= 1 << first + code.count(colour, 0, hole)
        return holes, colours

    def _answers_to(self, guess: Code) -> list[int]:
        """Each code's place in `_possible`. With a byte each, one long addition serves them all."""
        pegs = enumerate(self._valid(guess))
        total = sum([self._column(hole, c, guess.count(c, 0, hole + 1)) for hole, c in pegs])
        return list(total.to_bytes(len(self.codes)).translate(self._places))

    def _column_of(self, hole: int, colour: str, nth: int) -> int:
        """What one peg, the `nth` of its colour, adds to each code's answer."""
        adds = [8 * (code[hole] == colour) + (code.count(colour) >= nth) for code in self.codes]
        return int.from_bytes(bytes(adds))
