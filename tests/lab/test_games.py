"""Exercise 2 is strict inside its contract, and outside it says only what it saw."""

import pytest

from support.classroom import marked
from support.programs import Run, solution
from support.right_programs import ANSWER, OUTSIDE_THE_CONTRACT, RIGHT


@pytest.mark.parametrize("program", OUTSIDE_THE_CONTRACT.values(), ids=OUTSIDE_THE_CONTRACT)
def test_of_a_right_game_outside_the_contract_it_cannot_tell(program):
    result, mark = Run("game", program), marked("game", program)
    assert (result.outcome, result.leads) == ("unsure", ["The lab cannot tell"])
    assert "a teacher should play it" in result.said
    assert (mark["steps"], mark["doubt"]) == (result.steps_done, "unsure")


def test_it_then_shows_what_it_typed_and_saw():
    result = Run("game", solution("game", ANSWER, 'print("X" * exact + "O" * (exact + partial))'))
    assert result.outcome == "unsure"
    assert (result.case["Typed"], result.case["Looked for"][0]) == (["1123"], [1, 2])
    assert result.case["Printed"][0].startswith("XOOO")


def test_a_game_that_crashes_on_a_loss_has_not_passed():
    result = Run("game", solution("game", '"The secret was", secret', '"It was " + 1'))
    assert (result.outcome, result.steps_done, result.verdict["mistake"]) == (
        "failed",
        2,
        "TypeError",
    )


def test_a_run_is_checked_while_its_program_waits_and_is_not_checked_again():
    result = Run("game", RIGHT["starts itself"][1])
    assert (result.then, result.printed, result.outcome) == ("ask", "Your guess: ", "passed")
    assert Run("game", RIGHT["starts itself"][1], typed=["1122"]).ticks == [1, 2, 3]


@pytest.mark.parametrize("way", ["five lives", "starts itself"])
def test_play_starts_one_game_and_checks_nothing(way):
    program = RIGHT[way][1].replace("return secret", 'return "3456"')
    result = Run("game", program, typed=["3344", "3456"], is_play=True)
    assert (result.then, result.verdict, result.printed.count("1 partial")) == ("end", {}, 1)


def test_play_starts_both_games_of_the_whole_program():
    program = solution("whole", "return secret", 'return "3456"')
    result = Run("whole", program, typed=["3456", "0 0", "3 1"], is_play=True)
    assert result.printed.endswith(
        "I guess 2222\nExact and partial, such as 1 2: That is impossible.\n"
    )


def test_a_mistyped_guess_that_ends_a_game_comes_with_the_way_to_allow_for_it():
    result = Run("game", RIGHT["five lives"][1], typed=["12"], is_play=True)
    assert "if guess in CODES:" in result.said
