"""Pupils' programs, right and wrong, as the sandbox runs them."""

from itertools import product
from random import Random

import pytest

from codebreaker import Rules
from codebreaker.school.exercises import EXERCISES, exercise_named
from codebreaker.school.helpers import Helpers
from codebreaker.school.own_functions import opening_of
from codebreaker.store.records import Records
from support.classroom import marked
from support.device import plain
from support.naive import naive_score
from support.programs import Run, solution, strategy


@pytest.mark.parametrize("name", EXERCISES)
def test_the_starter_does_no_step_and_each_steps_solution_does_just_that_many(name):
    exercise, opening = exercise_named(name), opening_of(Records({}), name, is_a_solution=True)
    assert 2 <= len(exercise.steps) <= 4
    for done, program in enumerate([exercise.starter, *(step.solution for step in exercise.steps)]):
        result = Run(name, opening + program)
        assert (result.steps_done, result.ticks) == (done, list(range(1, done + 1)))
        assert marked(name, opening + program)["steps"] == done
        assert (result.outcome == "passed") == (done >= exercise.steps_to_pass)


def test_the_worksheets_extension_passes_and_every_code_is_a_step_further():
    among_those_left = Run("smallest", solution("smallest", step=2))
    assert among_those_left.leads == ["Passed!", "One step further"]
    assert "minimax among the codes left. It took 5,828 guesses" in among_those_left.said
    assert "5,801" in Run("smallest", solution("smallest")).said


def test_a_tie_with_careful_does_not_beat_it():
    result = Run("own", solution("smallest"))
    assert (result.steps_done, result.outcome) == (1, "ran")
    assert "in 5,801 guesses. Can you get under 5,801?" in result.said


def test_what_is_discovered_is_worked_out_from_the_pupils_lists():
    result = Run("discover", solution("discover"))
    assert list(map(plain, result.verdict["done"])) == [
        "Six colours make 1,296 codes: 6 × 6 × 6 × 6.",
        "There are 14 different answers, and (3, 1) is not among them.",
        "20 codes give 1234 three exact pegs, and none gives a partial one: the fourth peg has no "
        "other hole to go to.",
    ]
    assert "never changes a true answer" in result.said


def test_a_run_plays_every_secret_and_shows_each_positions_prints_once():
    result = Run("any", solution("any", "    if", "    print(len(left) == 1296)\n    if"))
    assert (result.printed.count("True"), result.why_slow) == (1, "")
    assert result.verdict["lengths"] == [1, 12, 71, 253, 588, 286, 78, 7]
    games = [game.split() for game in result.verdict["games"]]
    assert (len({game[-1] for game in games}), len(games[0]), games[-1]) == (1296, 8, ["1122"])
    assert result.percents == sorted(result.percents)
    assert (result.percents[0], result.percents[-1]) == (0, 99)
    assert Run("smallest", solution("smallest")).verdict["lengths"] == [1, 6, 62, 533, 694]


@pytest.mark.long
@pytest.mark.parametrize(("board", "secrets"), [("easy", 360), ("2x3", 9), ("hard", 32_768)])
def test_another_board_can_be_played(board, secrets):
    result = Run("own", strategy("return left[len(left) // 3]"), board)
    assert (result.outcome, sum(result.verdict["lengths"])) == ("ran", secrets)


def test_running_out_of_rows_is_explained_with_the_position():
    result = Run("own", strategy("return CODES[len(history)]"))
    assert "ran out of rows" in result.said
    assert result.case["Row 10"][0] == "1124"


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
