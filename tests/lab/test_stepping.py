"""Stepping through a failing case, and `show`."""

from codebreaker.lab import show
from codebreaker.school.sandbox.tracing import MOST_MOMENTS
from support.device import plain
from support.programs import Run, solution


def test_each_moment_has_its_line_and_the_variables_after_it():
    moments = Run("score", solution("score", step=2)).verdict["moments"]
    assert [each["line"] for each in moments] == [2, 3, *[4, 5, 6] * 3, 4, 5, 7, 8, 4, 9]
    assert moments[0]["variables"] == {"guess": "'1111'", "secret": "'1112'", "exact": "0"}
    after_line_8 = moments[-3]["variables"]
    assert (after_line_8["hole"], after_line_8["exact"], after_line_8["partial"]) == ("3", "3", "1")
    assert plain(moments[-1]["said"]) == "After line 9, it returns (3, 1)."


def test_an_error_in_the_pupils_own_trial_can_be_stepped_up_to():
    program = solution("score", "range(4)", "range(5)") + "print(score('1111', '1234'))"
    *_, last = Run("score", program).verdict["moments"]
    assert (plain(last["said"]), last["variables"]["hole"]) == ("Line 7 goes no further.", "4")


def test_a_game_and_a_strategy_can_be_stepped_too():
    game = Run("game", solution("game", step=2)).verdict["moments"]
    assert game[-1]["variables"]["guess"] == "'6666'"
    chosen = Run("any", solution("any", '"1122"', '"1234"')).verdict["moments"]
    assert plain(chosen[-1]["said"]) == "After line 3, it returns '1234'."


def test_a_long_run_is_cut_off_with_a_message():
    slow = "def keep(codes, guess, answer):\n    for _ in range(300):\n        n = 1\n    return []"
    moments = Run("keep", slow).verdict["moments"]
    assert len(moments) == MOST_MOMENTS
    assert "only the first 500 steps" in plain(moments[-1]["said"])


def test_show_draws_pegs_in_the_lab_and_prints_text_elsewhere(capsys):
    call = 'show("1122", (1, 2), "hello", 7)\nshow([("3456", (0, 0)), ("1111", (4, 0))])'
    assert Run("own", call).printed == (
        "\033]code;1122\a \033]answer;1,2\a hello 7\n"
        "\033]code;3456\a \033]answer;0,0\a\n\033]code;1111\a \033]answer;4,0\a\n"
    )
    exec(call, {"show": show})
    assert capsys.readouterr().out == (
        "1122 1 exact, 2 partial hello 7\n3456 0 exact, 0 partial\n1111 4 exact, 0 partial\n"
    )
