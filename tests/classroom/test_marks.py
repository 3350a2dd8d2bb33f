"""A mark is the lab's own verdict, worked out again from what the program returned."""

import pytest

from codebreaker.school.exercises import EXERCISES, exercise_named
from codebreaker.school.marks import valid_mark
from support.classroom import marked
from support.programs import Run, solution, strategy
from support.wrong_programs import WRONG

AT_RANDOM = "import random\n" + strategy('return random.choice(left) if history else "1122"')
FIRST_CODE = strategy('return left[0] if history else "1122"')
STEPS = [(name, n + 1) for name in EXERCISES for n in range(len(exercise_named(name).steps))]


@pytest.mark.parametrize(("exercise", "step"), STEPS)
def test_each_worked_solution_earns_just_its_own_steps(exercise, step):
    mark = marked(exercise, solution(exercise, step=step))
    assert valid_mark(mark)["steps"] == step


@pytest.mark.parametrize(
    ("name", "exercise", "program"), WRONG[::4], ids=[w[0] for w in WRONG[::4]]
)
def test_a_wrong_program_gets_the_steps_the_mistake_and_the_case_that_its_pupil_saw(
    name, exercise, program
):
    mark, seen = valid_mark(marked(exercise, program)), Run(exercise, program).verdict
    assert (mark["steps"], mark["mistake"]) == (seen["steps_done"], name)
    assert mark["is_estimate"] or mark["case"] == seen["case"]


def test_an_error_is_named_with_its_line():
    mark = marked("score", "def score(guess, secret):\n    return exat, 0\n")
    assert (mark["steps"], mark["mistake"], mark["line"]) == (0, "NameError", 2)


def test_a_right_function_earns_nothing_while_its_program_breaks_down_as_in_the_lab():
    program = solution("score") + "def mine():\n    1 / 0\nmine()\n"
    mark = marked("score", program)
    assert (mark["steps"], mark["mistake"]) == (
        Run("score", program).steps_done,
        "ZeroDivisionError",
    )


def test_a_program_that_tries_itself_out_with_input_is_typed_into():
    assert marked("score", solution("score") + "print(score(input(), input()))\n")["steps"] == 3
    assert marked("score", "while True: input()")["mistake"] == "It waits for input"


def test_games_that_form_one_tree_give_an_exact_total():
    mark = marked("any", FIRST_CODE)
    assert (mark["steps"], mark["total"], mark["worst"], mark["is_estimate"]) == (2, 6508, 8, False)


def test_a_random_strategy_is_estimated():
    mark = marked("any", AT_RANDOM)
    assert (mark["steps"], mark["is_estimate"]) == (2, True)
    assert abs(mark["total"] - 6010) < 150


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
def test_games_that_are_no_tree_are_played_again_on_secrets_that_it_never_sees(games):
    def forge(evidence):
        evidence["verdict"] |= {"steps_done": 2, "games": games(evidence["verdict"]["games"])}

    mark = marked("own", FIRST_CODE, forge)
    assert (mark["steps"], mark["is_estimate"]) == (0, True)
    assert abs(mark["total"] - 6508) < 200


def test_a_strategy_that_cannot_play_for_the_judge_has_no_total():
    mark = marked("own", FIRST_CODE, claiming(games=["1111"]), guess=lambda history: "1111")
    assert (mark["steps"], mark["total"], mark["mistake"]) == (0, 0, "The same guess twice")


@pytest.mark.parametrize(
    "forge",
    [
        lambda evidence: [1],
        lambda evidence: {"verdict": 3, "observations": []},
        lambda evidence: {"verdict": {"games": [3]}, "observations": [3]},
        lambda evidence: evidence.update(observations=[["score", 3], [[], []]]),
        claiming(case=[{"code": "<b>"}]),
        claiming(lines=["x"]),
        claiming(message=[[]]),
    ],
)
def test_nonsense_from_a_sandbox_costs_only_that_mark(forge):
    mark = marked("score", "def score(guess, secret): return 0, 0", forge)
    assert (mark["steps"], valid_mark(mark)["mistake"]) == (0, "Not confirmed")
