"""The start-up tricks fail loudly, and the app can do without them."""

import json
import runpy

import pytest
from playwright.sync_api import expect

from codebreaker_cli.problem import Problem
from support.lab import Lab
from tools.build import build_site, replaced
from tools.build.runtime import PYODIDE, STAND_INS
from tools.build.stock import SWITCH


def stand_in(name):
    return runpy.run_path(str(STAND_INS / f"{name}.py"))


def test_the_stand_in_for_running_code_refuses_more_than_one_line():
    with pytest.raises(NotImplementedError):
        stand_in("pyodide_base")["eval_code"]("if 1:\n    2")


def test_a_changed_file_of_pyodides_stops_the_build_and_names_what_to_check(tmp_path, monkeypatch):
    known = json.loads(replaced.HASHES.read_bytes())
    monkeypatch.setattr(replaced, "HASHES", tmp_path / "replaced.json")
    replaced.HASHES.write_text(
        json.dumps(known | {"pyodide/code.py": "older", "pyodide.asm.mjs": "older"})
    )
    with pytest.raises(Problem, match=r"python\.js(.|\n)*stand_ins/pyodide_code\.py") as stopped:
        replaced.require_known_versions(PYODIDE)
    assert str(stopped.value).count("Check") == 2


def test_a_game_and_an_exercise_on_stock_pyodide(host, visit, tmp_path, monkeypatch):
    monkeypatch.setenv(SWITCH, "1")
    host.mounts["/"] = build_site(tmp_path / "site")
    board = visit()
    board.deal("3456")
    board.play("1122")
    board.press("Hint")
    board.says("What follows?")
    board.play("3456")
    expect(board.page.locator("#judgement b")).to_be_visible()
    Lab(board).open("keep", "Keep").solve("keep")
