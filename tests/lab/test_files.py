"""Programs that are downloaded, run on a computer, and opened again."""

import subprocess
import sys
from itertools import product

import pytest

from support.device import Device
from support.programs import Run, solution, strategy
from tools import ROOT

EVERY_CODE = "\n".join(map("".join, product("123456", repeat=4))) + "\n"


def until_won(exercise):
    """The game's solution stops after ten guesses."""
    return solution(exercise).replace("for turn in range(10)", "while True")


def at(exercise):
    device = Device()
    device.open(f"lab/{exercise}")
    return device


def downloaded(exercise, program):
    return at(exercise).press("download_program", text=program)["program"]["text"]


def opened(content):
    reply = at("game").press("open_program", content=list(content))
    return reply["program"]["text"] if "program" in reply else reply["message"]


def output_of(file, typed=EVERY_CODE * 2):
    """On a Python that has nothing installed."""
    return subprocess.check_output([sys.executable, "-I", "-S", "-c", file], input=typed, text=True)


@pytest.mark.parametrize(
    ("exercise", "ending"),
    [
        ("any", ""),
        ("own/easy", ""),
        ("own/3x4", ""),
        ("game", ""),
        ("game", "play(new_secret())\n"),
        ("game", "def main():\n    play('1234')\nif __name__ == '__main__':\n    main()\n"),
        ("game", "def unused():\n    play('1234')\n"),
    ],
)
def test_a_download_plays_one_game_on_plain_python_and_opens_as_it_was(exercise, ending):
    program = "from __future__ import annotations\n" + until_won(exercise.split("/")[0]) + ending
    file = downloaded(exercise, program)
    assert output_of(file).count("3 exact, 0 partial\n" if "3x4" in exercise else "4 exact") == 1
    assert opened(file.replace("\n", "\r\n").encode("utf-8-sig")) == program


def test_the_whole_program_needs_only_starting():
    program = solution("whole", "return secret", 'return "3456"')
    file = downloaded("whole", program)
    assert file.startswith(program)
    assert output_of(file, "3456\n0 0\n4 0\n").count("I guess") == 2


def test_it_brings_just_the_helpers_that_it_uses_and_they_give_what_the_labs_do():
    assert downloaded("keep", "print(1)\n") == "print(1)\n"
    assert "def groups" not in downloaded("keep", solution("keep"))
    program = 'print(groups("1123", CODES))\n'
    assert output_of(downloaded("own", program + strategy("return left[0]"))).startswith(
        Run("own", program).printed
    )


@pytest.mark.parametrize(
    ("scorer", "is_theirs"),
    [
        (
            "PEGS = 4\ndef same(a, b):\n    return a == b\n"
            + solution(
                "score",
                "range(4)",
                "range(PEGS)",
                "guess[hole] == secret[hole]",
                "same(guess[hole], secret[hole])",
            )
            + "print(score(input(), input()))\n",
            True,
        ),
        (solution("score", "return exact, partial", "return [exact, partial]  # mine"), False),
        ("HOLES = []\nHOLES.extend(range(4))\n" + solution("score", "range(4)", "HOLES"), False),
    ],
    ids=["with its own helpers", "returns a list", "leans on its top level"],
)
def test_the_scorer_is_the_pupils_own_wherever_it_can_stand_in(scorer, is_theirs):
    device = at("score")
    device.press("record_run", steps_done=3, lengths=[], text=scorer)
    device.open("lab/keep")
    program = solution("keep") + 'print(len(keep(CODES, "1122", (0, 0))))\n'
    file = device.press("download_program", text=program)["program"]["text"]
    assert (output_of(file, ""), "def same" in file, solution("score") in file) == (
        "256\n",
        is_theirs,
        not is_theirs,
    )
    device.open("lab/whole")
    exercise = device.press("lab")["lab"]["exercise"]
    assert ("def same" in exercise["program"]) == is_theirs
    assert Run("whole", exercise["steps"][0]["solution"]).steps_done == 1


def test_an_added_block_that_the_pupil_has_written_in_stays():
    file = downloaded("game", until_won("game"))
    program = opened(file.replace("    play(new", "    print('Hello')\n    play(new").encode())
    assert (
        program
        == until_won("game")
        + "if __name__ == \"__main__\":\n    print('Hello')\n    play(new_secret())\n"
    )
    assert output_of(downloaded("game", program)).count("Hello") == 1


def test_an_earlier_releases_download_opens_as_it_was_and_still_runs():
    file = (ROOT / "tests/frozen/download-1.txt").read_text("utf-8")
    assert opened(file.encode()) == strategy('return left[0] if history else "1122"')
    command, settings = [sys.executable, "-c", file], {"PYTHONPATH": str(ROOT / "py")}
    assert subprocess.check_output(command, env=settings).startswith(b"Total 6,508")
    edited = opened(file.replace("    lab.play", "    print(1)\n    lab.play").encode())
    assert ("print(1)" in edited, "import lab" in edited, "added by" in edited) == (
        True,
        True,
        False,
    )


def test_a_download_prints_as_text_what_the_lab_shows_as_pegs():
    file = downloaded("score", 'show("1122", (1, 2))\nshow([("3456", (0, 0)), 7])\n')
    assert output_of(file) == "1122 1 exact, 2 partial\n3456 0 exact, 0 partial\n7\n"


@pytest.mark.parametrize(("encoding", "text"), [("cp1252", "Größe – é"), ("gbk", "猜一猜")])
def test_a_file_is_decoded_as_python_would(encoding, text):
    program = f"print('{text}')\n"
    assert "not UTF-8" in opened(program.encode(encoding))
    named = f"# -*- coding: {encoding} -*-\n{program}"
    assert opened(named.encode(encoding)) == named
    assert text in opened(downloaded("score", named).encode())


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"\x89PNG\0", "not UTF-8"),
        ("print(1)".encode("utf-16"), "not UTF-8"),
        (b"# coding: nonsense\n", "names no encoding that fits"),
        (b"# coding: hex\n", "names no encoding that fits"),
        (b"GIF89a\0", "not UTF-8 text"),
        (b" \n", "holds no Python"),
        (b"x" * 50_001, "up to 50,000 characters"),
    ],
    ids=range(7),
)
def test_what_is_no_program_is_refused_with_the_reason(content, said):
    assert said in opened(content)
