"""Programs that have been through web pages, slides and chats."""

import pytest

from support.device import Device
from support.programs import Run, solution


def pasted(text):
    device = Device()
    device.open("lab/own")
    return device.press("mend", text=text)


@pytest.mark.parametrize(
    ("text", "mended", "kinds"),
    [
        ("if 1:\n    a = 1\n\tb = 2", "if 1:\n    a = 1\n    b = 2", "tabs"),
        ("if 1:\n\u00a0 \u00a0 a\u00a0=\u200b 1", "if 1:\n    a = 1", "hidden spaces"),
        ("\ufeffprint(“a”, ‘b’)", "print(\"a\", 'b')", "hidden spaces and quotes"),
        ("print(„Hallo“, ‚du‘)", "print(\"Hallo\", 'du')", "quotes"),
        ("print(«\u00a0c’est toi\u00a0»)", 'print("c’est toi")', "quotes"),
        ("print(‘it’s’)", "print('it’s')", "quotes"),
        ("if（１＞0）：print（“猜，猜”）", 'if(1>0):print("猜，猜")', "punctuation and quotes"),
        ("“““Doc”””\nx = 2 – 1", '"""Doc"""\nx = 2 - 1', "quotes and punctuation"),
    ],
)
def test_what_is_certain_is_fixed_and_said(text, mended, kinds):
    reply = pasted(text)
    assert reply["program"]["text"] == mended
    assert reply["message"] == f"Fixed for Python: {kinds}. Undo puts them back."
    assert "repair" not in reply


@pytest.mark.parametrize(
    "text",
    [
        "print('“a”\u00a0，\t')  # ‘note’ ：",
        'text = """\n\t«a»\n\u00a0"""',
        "größe, 猜 = 1, 2",
        "print(f\"{'„a“'}\")",
        solution("game"),
    ],
)
def test_strings_comments_and_names_stay_as_they_are(text):
    reply = pasted(text)
    assert (reply["program"]["text"], reply["message"]) == (text, "")


@pytest.mark.parametrize(
    ("text", "column", "repaired"),
    [
        ("x = 1\nprint(2 × 3)", 8, "print(2 * 3)"),
        ('x = 1\nprint("a”)', 8, 'print("a")'),
        ("x = 1\nprint(« a »)", 6, 'print("a")'),
    ],
)
def test_what_is_doubtful_is_pointed_at_with_its_repair(text, column, repaired):
    reply = pasted(text)
    assert reply["program"]["text"] == text
    assert reply["repair"] == {"line": 2, "column": column, "program": f"x = 1\n{repaired}"}
    assert Run("own", text).verdict["repair"] == reply["repair"]


def test_a_whole_solution_from_a_slide_passes():
    slide = solution("any", '"1122"', "“1122”", "    return left", "\treturn\u00a0left")
    assert Run("any", slide).outcome == "failed"
    assert Run("any", pasted(slide)["program"]["text"]).outcome == "passed"


@pytest.mark.parametrize("command", ["clear", "cls", "cls||clear"])
def test_the_shell_clears_the_screen(command):
    assert Run("own", f"import os\nos.system({command!r})").printed == "\033[2J"
