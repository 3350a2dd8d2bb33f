"""A program earns the same in the lab and in the class, at every check."""

import pytest

from codebreaker.school.exercises import exercise_named
from support.classroom import marked
from support.programs import Run, solution
from support.right_programs import RIGHT, SCORES_BY_HAND, TIES_AT_RANDOM


@pytest.mark.parametrize(("exercise", "program"), RIGHT.values(), ids=RIGHT)
def test_a_right_program_gets_its_marks_in_both(exercise, program):
    result, mark = Run(exercise, program), marked(exercise, program)
    passing = 1 if program == TIES_AT_RANDOM else exercise_named(exercise).steps_to_pass
    assert mark["steps"] == result.steps_done >= passing
    assert mark["total"] == sum(len(game.split()) for game in result.verdict["games"])
    if program == SCORES_BY_HAND:
        assert (mark["total"], result.why_slow) == (5828, "")
        assert result.percents.count(0) > 20, "its long first guess shows signs of life"


def test_chance_changes_no_verdict():
    first, second = (Run("own", TIES_AT_RANDOM, seed=seed) for seed in (1, 2))
    assert first.verdict == second.verdict
    assert "this will not vary" in first.said


def test_an_error_outside_the_functions_is_shown_and_costs_nothing():
    result = Run("score", solution("score") + "def mine():\n    1 / 0\nmine()\n")
    assert (result.outcome, result.steps_done) == ("passed", 3)
    assert result.leads == ["Passed!", "Error in line 18"]


def test_a_check_that_runs_out_of_time_keeps_its_finished_steps():
    mark = marked("score", solution("score"), stop_after=2)
    assert (mark["steps"], mark["mistake"], mark["doubt"]) == (2, "Not finished", "unfinished")
