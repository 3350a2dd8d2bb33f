from functools import cache
from itertools import combinations
from random import Random

import pytest

from codebreaker import LEVELS, score
from codebreaker.coach.deduce import deduce, walk_through
from codebreaker.coach.facts import Fact
from codebreaker.position import Position
from codebreaker.rules import Reveal, Row, valid_rows
from codebreaker.work import finish
from support.device import Device
from support.naive import all_guesses, all_secrets, naive_score
from tools.bench.strategies import deductions_in_a_game

NORMAL = LEVELS["normal"]


def is_true(fact, code):
    colour, kind, n = fact
    if kind in ("in", "not in"):
        return (code[n] == colour) == (kind == "in")
    count = code.count(colour)
    return {"at least": count >= n, "at most": count <= n, "exactly": count == n}[kind]


@pytest.mark.parametrize(
    ("level", "seed"), [(level, s) for level in LEVELS for s in range(6 if level == "hard" else 30)]
)
def test_facts_are_true_forced_new_and_cite_no_spare_row(level, seed):
    rules, random = LEVELS[level], Random(seed)
    everything = all_secrets(rules)
    secret = random.choice(everything)
    reveal = Reveal(1, secret[1]) if seed % 3 == 0 else None
    given = {code for code in everything if not reveal or code[1] == secret[1]}
    holding = cache(lambda fact: {code for code in given if is_true(fact, code)})
    position, fits, stated, known = Position(rules, (), reveal), [], [], given

    guess = random.choice(all_guesses(rules))
    for _ in range(5):
        # Half the guesses are a small change to the last, as people's often are.
        pegs, hole = list(guess), random.randrange(1, rules.pegs)
        pegs[0], pegs[hole] = random.choice([(pegs[hole], pegs[0]), (pegs[0], secret[0])])
        guess = random.choice(["".join(pegs), random.choice(all_guesses(rules))])
        position = position.after(Row(guess, score(guess, secret)))
        fits.append(
            {code for code in given if naive_score(guess, code) == naive_score(guess, secret)}
        )

        while step := finish(deduce(position, stated)):
            for fact in step.facts:
                assert known.intersection(*(fits[i] for i in step.rows)) <= holding(fact), step
                for fewer in combinations(fits, len(step.rows) - 1) if step.rows else ():
                    assert not known.intersection(*fewer) <= holding(fact), step
                assert not any(holding(old) <= holding(fact) for old in stated), step
                assert holding(fact) != given, step
            assert all(str(row + 1) in step.sentence for row in step.rows), step
            stated += step.facts
            known = known.intersection(*map(holding, step.facts))

        # "Nothing new follows" is true as well: the facts pin each hole and count as the rows do.
        left = given.intersection(*fits)
        for hole in range(rules.pegs):
            assert {code[hole] for code in known} == {code[hole] for code in left}
        for colour in "12345678":
            counts = [[code.count(colour) for code in codes] for codes in (known, left)]
            assert len({(min(c), max(c)) for c in counts}) == 1


@pytest.mark.parametrize(
    ("history", "stated", "sentence"),
    [
        ([("4455", (0, 0))], [], "Row 1 scored nothing, so there is no Green or Orange."),
        (
            [("1123", (0, 2))],
            [],
            "Row 1 has no exact pegs, so Red is not in hole 1 or 2, Blue is not in hole 3, "
            "and Yellow is not in hole 4.",
        ),
        (
            [("1122", (2, 2))],
            [],
            "Every peg in row 1 scored, so there are exactly two Reds and two Blues, "
            "and no Yellow, Green, Orange or Purple.",
        ),
        (
            [("1111", (2, 0))],
            [],
            "Row 1 is all Red and two pegs scored, so there are exactly two Reds.",
        ),
        (
            [("1122", (1, 2))],
            [],
            "Row 1 is just two Reds and two Blues, and three of them scored, "
            "so there is at least one Red and one Blue.",
        ),
        (
            [("1234", (1, 1)), ("1235", (2, 1))],
            [],
            "Rows 1 and 2 differ only in hole 4, and row 2 has one more exact peg, "
            "so hole 4 is Orange.",
        ),
        (
            [("1234", (1, 1)), ("2134", (2, 0))],
            [],
            "Rows 1 and 2 differ only by swapping holes 1 and 2, and row 2 has one more exact peg, "
            "so Red is not in hole 1 and Blue is not in hole 2.",
        ),
        (
            [("1234", (1, 1))],
            [("1", "at most", 0), ("2", "at most", 0)],
            "We know there is no Red or Blue. That leaves two pegs in row 1 that can score, "
            "and both did, so there is at least one Yellow and one Green.",
        ),
        (
            [("1234", (1, 2))],
            [("1", "in", 0)],
            "We know hole 1 is Red, which explains the only exact peg in row 1, "
            "so Blue is not in hole 2, Yellow is not in hole 3 and Green is not in hole 4.",
        ),
        (
            [],
            [(colour, "not in", 2) for colour in "12345"],
            "Every other colour is ruled out for hole 3, so hole 3 is Purple.",
        ),
    ],
)
def test_each_pattern_has_its_because_clause(history, stated, sentence):
    position = Position(NORMAL, valid_rows(NORMAL, history))
    assert finish(deduce(position, [Fact(*fact) for fact in stated])).sentence == sentence


@pytest.mark.parametrize("level", LEVELS)
def test_most_deductions_have_a_because_clause(level):
    steps = [
        step for seed in range(40) for step in deductions_in_a_game(LEVELS[level], Random(seed))
    ]
    assert sum(step.explained for step in steps) >= 0.8 * len(steps)


def test_nothing_follows_from_an_empty_board():
    assert finish(walk_through(Position(NORMAL))) == []


def test_hints_do_not_depend_on_the_secret():
    heard = []
    for seed, secret in enumerate(["1356", "6155"]):
        device = Device(seed)
        device.deal(secret)
        assert device.check("1122")["view"]["rows"][0]["answer"] == [1, 0]
        heard.append([device.press(kind)["message"] for kind in ["hint"] * 9 + ["suggest"]])
    assert heard[0] == heard[1]
    assert heard[0][-2].startswith("Nothing new follows")
