"""The start-up tricks fail loudly, and the app can do without them."""

import json
import runpy
from functools import partial

import pytest
from playwright.sync_api import expect

from codebreaker_cli.problem import Problem
from support.lab import Lab
from tools.build import build_site, replaced
from tools.build.runtime import PYODIDE, STAND_INS
from tools.build.stock import SWITCH


def stand_in(name):
    return runpy.run_path(str(STAND_INS / f"{name}.py"))


def test_the_stand_in_dataclass_is_frozen_when_asked_and_refuses_what_it_lacks():
    dataclass = stand_in("dataclasses")["dataclass"]

    @dataclass(frozen=True)
    class Peg:
        colour: str
        hole: int = 0

    assert {Peg("1"), Peg("1", hole=0)} == {Peg(colour="1")}
    with pytest.raises(AttributeError, match="frozen"):
        Peg("1").hole = 2
    for wrong in (
        Peg,
        partial(Peg, "1", 2, 3),
        partial(Peg, "1", size=2),
        partial(Peg, "1", colour="2"),
    ):
        with pytest.raises(TypeError):
            wrong()
    with pytest.raises(TypeError, match="order"):
        dataclass(order=True)
    with pytest.raises(NotImplementedError):
        dataclass(type("Child", (Peg,), {}))
    with pytest.raises(TypeError, match="unhashable"):
        hash(dataclass(type("Loose", (), {"__annotations__": {"hole": int}}))(1))


def test_the_other_stand_ins_refuse_what_they_lack():
    for call in (
        partial(stand_in("traceback")["format_exception"], ValueError, ValueError(), None, 3),
        partial(stand_in("inspect")["iscoroutinefunction"], partial(print)),
        partial(stand_in("pyodide_base")["eval_code"], "if 1:\n    2"),
    ):
        with pytest.raises(NotImplementedError):
            call()


def test_a_changed_file_of_pyodides_stops_the_build_and_names_what_to_check(tmp_path, monkeypatch):
    known = json.loads(replaced.HASHES.read_bytes())
    monkeypatch.setattr(replaced, "HASHES", tmp_path / "replaced.json")
    replaced.HASHES.write_text(
        json.dumps(known | {"typing.py": "older", "pyodide.asm.mjs": "older"})
    )
    with pytest.raises(Problem, match=r"linking\.py(.|\n)*stand_ins/typing\.py") as stopped:
        replaced.require_known_versions(PYODIDE)
    assert str(stopped.value).count("Check") == 2


def test_a_game_and_an_exercise_on_stock_pyodide(host, visit, tmp_path, monkeypatch):
    monkeypatch.setenv(SWITCH, "1")
    site = host.mounts["/"] = build_site(tmp_path / "site")
    assert (site / "python/pyodide.asm.js").read_bytes() == (
        PYODIDE / "pyodide.asm.mjs"
    ).read_bytes()
    board = visit()
    board.deal("3456")
    board.play("1122")
    board.press("Hint")
    board.says("What follows?")
    board.play("3456")
    expect(board.page.get_by_role("button", name="See its rows")).to_be_visible()
    Lab(board).open("keep", "Keep").solve("keep")
