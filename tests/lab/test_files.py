"""Programs that are downloaded, run on a computer, and opened again."""

import subprocess
import sys
from itertools import product

import pytest

from support.device import Device
from support.programs import Run, solution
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


def output_of(file):
    return subprocess.check_output(
        [sys.executable, "-c", file],
        input=EVERY_CODE * 2,
        env={"PYTHONPATH": str(ROOT / "py")},
        text=True,
    )


@pytest.mark.parametrize(
    ("exercise", "ending", "printed"),
    [
        ("any", "", "Total 6,508, average 5.022, worst game 8."),
        ("any", "from codebreaker import lab\nlab.play_every_secret(choose)\n", "Total 6,508"),
        ("game", "", "4 exact, 0 partial"),
        ("game", "play(new_secret())\n", "4 exact"),
        (
            "game",
            "def main():\n    play('1234')\nif __name__ == '__main__':\n    main()\n",
            "4 exact",
        ),
        ("game", "def unused():\n    play('1234')\n", "4 exact"),
    ],
)
def test_a_download_starts_once_on_a_computer_and_opens_as_it_was(exercise, ending, printed):
    program = "from __future__ import annotations\n" + until_won(exercise) + ending
    file = downloaded(exercise, program)
    assert output_of(file).count(printed) == 1
    assert opened(file.replace("\n", "\r\n").encode("utf-8-sig")) == program


@pytest.mark.parametrize("exercise", ["game", "any"])
@pytest.mark.parametrize("is_before_the_start", [True, False])
def test_a_line_added_to_the_starting_block_stays_in_it(exercise, is_before_the_start):
    lines = downloaded(exercise, until_won(exercise)).splitlines(keepends=True)
    lines.insert(len(lines) - is_before_the_start, "    print('Hello')\n")
    program = opened("".join(lines).encode())
    assert "added by" not in program
    assert Run(exercise, program).printed.count("Hello") == (
        exercise == "any" or is_before_the_start
    )
    output = output_of(downloaded(exercise, program))
    assert (output.count("Hello"), output.count("4 exact") + output.count("Total")) == (1, 1)


def test_a_download_prints_as_text_what_the_lab_shows_as_pegs():
    file = downloaded("score", 'show("1122", (1, 2))\n')
    assert output_of(file) == "1122 1 exact, 2 partial\n"
    assert opened(file.encode()) == 'show("1122", (1, 2))\n'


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
