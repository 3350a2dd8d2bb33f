"""Pupils' programs, right and wrong, as the sandbox runs them."""

from itertools import product
from random import Random

import pytest

from codebreaker import Rules
from codebreaker.features.lab.exercises import EXERCISES, exercise_named
from codebreaker.features.lab.helpers import Helpers
from support.naive import naive_score
from support.programs import Run, solution, strategy


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_worked_solution_passes_and_the_starter_does_not(exercise):
    assert Run(exercise, solution(exercise)).outcome == "passed"
    assert Run(exercise, exercise_named(exercise).starter).outcome in ("failed", "ran")


BY_COUNTERS = """
from collections import Counter
def score(a, b):
    exact = sum(x == y for x, y in zip(a, b))
    return [exact, (Counter(a) & Counter(b)).total() - exact]
"""
CHATTY = solution(
    "game",
    'print(exact, "exact,", partial, "partial")',
    'print(f"Guess {guess}: {exact} black and {partial} white, out of 4")',
)
OTHER_RIGHT_ANSWERS = [
    ("score", BY_COUNTERS),
    ("game", CHATTY),
    ("keep", "keep = lambda codes, g, a: {c for c in codes if score(c, g) == a}"),
    ("any", "import random\n" + strategy('return random.choice(left) if history else "6446"')),
    ("smallest", solution("smallest", "left + CODES", "left[::-1] + CODES[::-1]")),
]


@pytest.mark.parametrize(("exercise", "program"), OTHER_RIGHT_ANSWERS, ids=lambda each: each[:8])
def test_any_right_solution_passes(exercise, program):
    assert Run(exercise, program).outcome == "passed"


SMALLER = "min(guess.count(colour), secret.count(colour))"
TYPICAL_MISTAKES = [
    ("score", (SMALLER, "guess.count(colour) * (colour in secret)"), "wrong answer"),
    ("score", (SMALLER, "colour in guess and colour in secret"), "wrong answer"),
    ("score", ("shared - exact", "shared"), "wrong answer"),
    ("score", ('"123456"', '"12345"'), "wrong answer"),
    ("score", ("range(4)", "range(3)"), "wrong answer"),
    ("score", ("return exact, shared - exact", "print(exact, shared - exact)"), "must return"),
    ("game", ('random.choice("123456")', "str(random.randrange(1, 6))"), "never held a 6"),
    ("game", ('random.choice("123456")', "str(random.randrange(6))"), "four digits from 1 to 6"),
    ("game", ("return secret", 'return "".join(random.sample("123456", 4))'), "must repeat"),
    ("game", ("while guess != secret", "if guess != secret"), "stopped asking"),
    ("game", ("while guess != secret", "while True"), "kept asking"),
    ("game", ("exact, partial =", "partial, exact ="), "exact and then partial"),
    ("keep", ("== answer", "!= answer"), "Not yet"),
    ("keep", ("score(guess, code) == answer", "score(guess, code)[0] == answer[0]"), "must not"),
    ("keep", ("for code in codes", "for code in CODES"), "must not"),
    ("keep", ("    return left", "        return left"), "must be kept"),
    ("keep", ("left.append(code)", "left += [code, code]"), "twice"),
    ("any", ('"1122"', '"1234"'), "two pairs"),
    ("any", ('"1122"', "1122"), "1122. It must return one code in quotes"),
    ("any", ('"1122"', '"11223"'), "this board has 4 pegs and 6 colours"),
    ("any", ("left[0]", '"1122"'), "already in row 1"),
    ("any", ("return left[0]", "left[0]"), "returned nothing"),
    ("smallest", ("left + CODES", "left"), "it could be"),
    ("smallest", ("max(map(len, groups(guess, left).values()))", "-len(groups(guess, left))"),
     "276"),
]  # fmt: skip


@pytest.mark.parametrize(("exercise", "change", "said"), TYPICAL_MISTAKES)
def test_a_typical_mistake_is_caught(exercise, change, said):
    result = Run(exercise, solution(exercise, *change))
    assert result.outcome == "failed"
    assert said in result.said


def test_the_smallest_failing_case_is_shown_with_only_its_own_prints():
    twice = "guess.count(colour) * (colour in secret)"
    program = solution("score", SMALLER, twice, "    exact = 0", "    exact = 0; print(secret)")
    result = Run("score", program)
    assert result.case == {
        "Guess": ["1111"],
        "Secret": ["1112"],
        "Expected": [[3, 0]],
        "Got": [[3, 1]],
    }
    assert result.printed == "1112\n"


def test_a_run_plays_every_secret_and_shows_each_positions_prints_once():
    result = Run("any", solution("any", "    if", "    print(len(left) == 1296)\n    if"))
    assert (result.printed.count("True"), result.why_slow) == (1, "")
    assert result.verdict["lengths"] == [1, 12, 71, 253, 588, 286, 78, 7]
    games = [game.split() for game in result.verdict["games"]]
    assert (len({game[-1] for game in games}), len(games[0]), games[-1]) == (1296, 8, ["1122"])
    assert result.percents == sorted(result.percents)
    assert (result.percents[0], result.percents[-1]) == (0, 99)
    assert Run("smallest", solution("smallest")).verdict["lengths"] == [1, 6, 62, 533, 694]


@pytest.mark.parametrize(("board", "secrets"), [("easy", 360), ("2x3", 9), ("hard", 32_768)])
def test_another_board_can_be_played(board, secrets):
    result = Run("own", strategy("return left[len(left) // 3]"), board)
    assert (result.outcome, sum(result.verdict["lengths"])) == ("ran", secrets)


def test_running_out_of_rows_is_explained_with_the_position():
    result = Run("own", strategy("return CODES[len(history)]"))
    assert "ran out of rows" in result.said
    assert result.case["Row 10"][0] == "1124"


@pytest.mark.parametrize(
    ("program", "lines", "said"),
    [
        ("def f():\n    return 1 / 0\n\nf()", [4, 2], "Line 2. Python says: ZeroDivisionError"),
        ("x = 1\nif x\n    pass", [2], "Line 2. Python says: SyntaxError: expected ':'"),
        ("\n\nscore('1111', 1234)", [3], "Line 3. A code is a string of digits"),
        ("groups('1111', ['99'])", [1], "A code is a string of digits"),
        ("print(“a”)", [1], "needs straight quotes"),
        ("import numpy", [1], "Line 1. The lab has no module “numpy”."),
        ("from js import fetch", [1], "no module “js”"),
        ("def f(): f()\nf()", [2, 1], "called itself too many times"),
        ("import sys\nsys.exit(3)", [2], "ended itself"),
        ("while True:\n    try: print('x')\n    except: pass", [2], "printed so much"),
    ],
)
def test_an_error_points_at_the_pupils_own_line(program, lines, said):
    result = Run("own", program)
    assert (result.verdict["lines"], result.outcome) == (lines, "failed")
    assert said in result.said
    assert "codebreaker" not in result.said
    assert len(result.printed) < 51_000


def test_a_program_with_nothing_to_check_still_runs():
    result = Run("own", "print('<b>', len(CODES))")
    assert (result.printed, result.outcome) == ("<b> 1296\n", "ran")
    assert "define choose(history, left)" in result.said


@pytest.mark.parametrize("rules", [Rules(2, 3), Rules(4, 6), Rules(5, 8)], ids=str)
def test_the_helpers_agree_with_a_naive_scorer(rules):
    helpers, random = Helpers(rules), Random(1)
    codes = random.choices(helpers.codes, k=40)
    assert all(helpers.score(*pair) == naive_score(*pair) for pair in product(codes, codes))
    for _ in range(2):
        for answer, group in helpers.groups(codes[0], list(helpers.codes)).items():
            assert naive_score(codes[0], group.pop()) == answer
            group.clear()
    for guess in codes:
        del codes[-1]
        expected = {}
        for code in codes:
            expected.setdefault(naive_score(guess, code), []).append(code)
        assert helpers.groups(guess, codes) == expected
