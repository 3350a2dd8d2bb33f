"""Boards that take more than one block of bits, checked against NumPy on every code."""

from functools import cache
from random import Random

import numpy as np
import pytest

from codebreaker import Rules, codes_left, explain, guesses_lost, next_guess, score
from codebreaker.board.short_codes import Shared, read_short_code, short_code
from codebreaker.core.facts import Fact, holding
from codebreaker.core.position import Position
from codebreaker.core.rules import PALETTE, valid_rows
from codebreaker.solver.splitter import Splitter
from codebreaker.text import names

LARGEST = Rules(7, 10, True, 15)


@cache
def every_code(rules):
    return np.indices([rules.colours] * rules.pegs, np.int8).reshape(rules.pegs, -1)


def answers_to(rules, guess):
    codes, pegs = every_code(rules), [PALETTE.index(colour) for colour in guess]
    exact = sum((codes[hole] == peg).view(np.int8) for hole, peg in enumerate(pegs))
    shared = sum(np.minimum((codes == c).sum(0, np.int8), pegs.count(c)) for c in set(pegs))
    return exact, shared - exact


def spelled(rules, indexes):
    return ["".join(PALETTE[peg] for peg in code) for code in every_code(rules)[:, indexes].T]


@pytest.mark.parametrize("rules", [LARGEST, Rules(7, 7), Rules(6, 9)], ids=str)
def test_codes_left_and_groups_are_exact(rules):
    random, history, fits = Random(rules.colours), [], True
    secret, *guesses = (
        "".join(random.choices(PALETTE[: rules.colours], k=rules.pegs)) for _ in "1234"
    )
    for guess in [*guesses, secret[0] * rules.pegs]:
        (exact, partial), answer = answers_to(rules, guess), score(guess, secret)
        sizes = np.bincount((8 * exact + partial)[fits].ravel(), minlength=64)
        groups = Position(rules, valid_rows(rules, history)).groups(guess)
        assert groups == {each: sizes[8 * each.exact + each.partial] for each in groups}
        history.append((guess, answer))
        fits &= (exact == answer.exact) & (partial == answer.partial)
        assert len(codes_left(rules, history)) == fits.sum()
    left, expected = codes_left(rules, history), spelled(rules, fits.nonzero()[0])
    assert list(left) == expected
    assert [left.nth(n) for n in (0, 7, -1)] == [expected[n] for n in (0, 7, -1)]
    assert secret in left
    assert guesses[0] not in left


def test_facts_and_the_rule_against_repeats_pick_out_the_right_codes():
    rules = Rules(7, 7)
    codes = every_code(rules)
    for n in range(7):
        assert len(holding(rules, Fact("3", "exactly", n))) == ((codes == 2).sum(0) == n).sum()
        assert "1111111" in holding(rules, Fact("3", "not in", n))
        assert "1" * n + "3" + "1" * (6 - n) in holding(rules, Fact("3", "in", n))
    assert len(codes_left(Rules(7, 10, False), [])) == 10 * 9 * 8 * 7 * 6 * 5 * 4


def test_a_sample_stands_for_a_million_codes():
    position = Position(LARGEST, valid_rows(LARGEST, [("1122334", (1, 1))]))
    splitter = Splitter(position)
    assert len(splitter.codes) < 6000 < 10**6 < splitter.count
    for guess in ("5566778", "A9A1234"):
        largest = max(position.groups(guess).values())
        assert max(splitter.sizes(guess)) == pytest.approx(largest, rel=0.1)


def test_the_public_functions_take_the_largest_board():
    secret, history = "A391A57", []
    while len(codes_left(LARGEST, history)) > 1:
        guess = next_guess(LARGEST, history)
        history.append((guess, score(guess, secret)))
    assert len(history) <= 9
    assert next_guess(LARGEST, history, "knuth") == secret
    facts = {fact for step in explain(LARGEST, history) for fact in step.facts}
    assert facts
    assert all(secret in holding(LARGEST, fact) for fact in facts)
    assert guesses_lost(LARGEST, history[:1], "1111111") > 0.3
    with pytest.raises(ValueError, match="too many"):
        next_guess(LARGEST, history[:1], "knuth")


@pytest.mark.parametrize(
    ("rules", "secret"), [(LARGEST, "AAAAAAA"), (Rules(7, 2), "1212121"), (Rules(2, 9), "91")]
)
def test_a_larger_board_has_a_short_code_of_its_own_format(rules, secret):
    code = short_code(Shared(rules, secret))
    assert (code[0], len(code.replace("-", ""))) == ("G", 9)
    assert read_short_code(f"try {code.lower()}!") == Shared(rules, secret)


@pytest.mark.parametrize("colour", PALETTE)
def test_every_colour_has_its_names(colour):
    assert names.pegs(colour, 2) == f"two {names.peg(colour)}s"
    assert names.SYMBOLS[colour]
