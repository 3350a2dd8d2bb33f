"""A mark is the lab's own verdict, worked out again from what the program returned."""

import pytest

from codebreaker.school.definitions import leaves_python_as_it_was
from codebreaker.school.exercises import EXERCISES
from codebreaker.school.marks import valid_mark
from support.classroom import marked
from support.programs import solution, strategy

FIRST_CODE = strategy('return left[0] if history else "1122"')


def test_an_error_is_named_with_its_line():
    mark = marked("score", "def score(guess, secret):\n    return exat, 0\n")
    assert (mark["steps"], mark["mistake"], mark["line"]) == (0, "NameError", 2)


def test_games_that_form_one_tree_give_an_exact_total():
    mark = marked("any", FIRST_CODE)
    assert (mark["steps"], mark["total"], mark["worst"], mark["is_estimate"]) == (2, 6508, 8, False)


def claiming(**verdict):
    return lambda evidence: evidence["verdict"].update(verdict)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_a_claimed_pass_earns_nothing(exercise):
    passed = claiming(steps_done=4, outcome="passed", mistake="", lengths=[1296])
    mark = marked(exercise, "pass", passed)
    assert (mark["steps"], mark["mistake"], mark["total"]) == (0, "Not confirmed", 0)


def test_wrong_results_that_a_tampered_check_accepted_earn_nothing():
    def all_zero(evidence):
        evidence["observations"] = [[k, [[0, 0]] * len(v)] for k, v in evidence["observations"]]

    assert marked("score", solution("score"), all_zero)["steps"] == 0


@pytest.mark.parametrize(
    "games",
    [
        lambda games: [game.split()[-1] for game in games],
        lambda games: [" ".join(dict.fromkeys(["1122", game.split()[-1]])) for game in games],
        lambda games: games[-100:],
        lambda games: games[-1:] * len(games),
        lambda games: ["", "x y"],
    ],
    ids=["peeks", "peeks later", "drops its worst games", "repeats its best", "nonsense"],
)
def test_games_that_are_no_tree_earn_nothing(games):
    def forge(evidence):
        evidence["games"] = games(evidence["games"])
        evidence["verdict"]["steps_done"] = 2

    mark = marked("own", FIRST_CODE, forge)
    assert (mark["steps"], mark["total"], mark["mistake"]) == (0, 0, "Not confirmed")


@pytest.mark.parametrize(
    ("program", "may_share"),
    [
        (solution("whole"), True),
        ("import math\nmath.pi = 3", False),
        ("import sys", False),
        ("from codebreaker import lab", False),
        ("score.__self__", False),
        ("import math\nvars(math).clear()", False),
    ],
    ids=range(6),
)
def test_only_a_program_that_leaves_python_as_it_was_shares_a_sandbox(program, may_share):
    assert leaves_python_as_it_was(program) == may_share


@pytest.mark.parametrize(
    "forge",
    [
        lambda evidence: [1],
        lambda evidence: {"verdict": 3, "observations": []},
        lambda evidence: {"games": [3], "observations": [3]},
        lambda evidence: evidence.update(observations=[["score", 3], [[], []]]),
        claiming(case=[{"code": "<b>"}]),
        claiming(lines=["x"]),
        claiming(message=[[]]),
    ],
)
def test_nonsense_from_a_sandbox_costs_only_that_mark(forge):
    mark = marked("score", "def score(guess, secret): return 0, 0", forge)
    assert (mark["steps"], valid_mark(mark)["mistake"]) == (0, "Not confirmed")
