"""Python's errors get one plain sentence, on the pupil's line and above Python's own message."""

import pytest

from support.errors import ERRORS
from support.programs import Run


@pytest.mark.parametrize(("program", "said", "kind"), ERRORS)
def test_a_common_error_is_put_plainly(program, said, kind):
    result = Run("own", program)
    line = len(program.split("\n"))
    assert said in result.verdict["on_the_line"]
    assert result.said.startswith(f"Error in line {line} {result.verdict['on_the_line']} {kind}")
    assert result.verdict["lines"][-1] == line


@pytest.mark.parametrize(
    ("program", "lines", "said"),
    [
        ("def f():\n    return 1 / 0\n\nf()", [4, 2], "ZeroDivisionError"),
        ("\n\nscore('1111', 1234)", [3], "A number, not text"),
        ("groups('1111', ['99'])", [1], "A code is a string of digits"),
        ("print(“a”)", [1], "needs straight quotes"),
        ("import numpy", [1], "The lab has no module “numpy”."),
        ("from js import fetch", [1], "no module “js”"),
        ("def f(): f()\nf()", [2, 1], "called itself too many times"),
        ("def choose(a, b):\n    exit()", [2], "ended itself"),
        ("raise OSError('mine')", [1], "Error in line 1 OSError: mine"),
        ("while True:\n    try: print('x')\n    except: pass", [2], "printed so much"),
    ],
)
def test_an_error_points_at_the_pupils_own_line(program, lines, said):
    result = Run("own", program)
    assert (result.verdict["lines"], result.outcome) == (lines, "failed")
    assert said in result.said
    assert "codebreaker" not in result.said
    assert len(result.printed) < 51_000


def test_a_function_that_is_being_checked_is_told_not_to_ask():
    assert "No input is needed here" in Run("score", "def score(a, b):\n    a = input()").said
