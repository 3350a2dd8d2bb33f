"""`input` replays the program, but no program can tell: each prints what it does on CPython."""

import pytest

from support.programs import Run
from support.replayed import PROGRAMS, TYPED, on_a_computer


# A halted program's clean-up is cut short. Python reports that to its silenced console.
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("program", PROGRAMS.values(), ids=PROGRAMS)
def test_a_program_prints_what_it_does_on_a_computer(program, tmp_path, monkeypatch):
    expected = on_a_computer(program, TYPED, tmp_path)
    monkeypatch.chdir(tmp_path)
    result = Run("own", program, typed=TYPED, folders=[str(tmp_path)])
    assert (result.printed, result.then) == (expected, "end")


def changes_between_passes(expression):
    """What is printed after the first line was worked out in the second pass, and so on."""
    program = f"import datetime, random, time\nx = {expression}\n" + "print(x); input()\n" * 3
    return set(Run("own", program, typed="abc").printed.splitlines())


@pytest.mark.parametrize(
    "expression",
    [
        *(f"time.{clock}{unit}()" for clock in ("time", "monotonic") for unit in ("", "_ns")),
        *(
            f"time.{clock}{unit}()"
            for clock in ("perf_counter", "process_time")
            for unit in ("", "_ns")
        ),
        "[time.perf_counter_ns() for _ in range(50)]",
        "datetime.datetime.now()",
        "datetime.datetime.now(datetime.UTC)",
        "datetime.datetime.today(), datetime.date.today(), time.time_ns()",
        "time.strftime('%Y'), time.ctime(), time.gmtime(), time.time_ns()",
        "random.random(), random.Random().random()",
        "random.seed() or random.random()",
        "random.SystemRandom().random()",
    ],
)
def test_no_clock_or_chance_changes_between_passes(expression):
    assert len(changes_between_passes(expression)) == 1


def test_the_calendar_is_the_recorded_clocks_too(monkeypatch):
    days = iter(range(0, 10**9, 86_400))
    monkeypatch.setattr("time.time", lambda: next(days))
    calendar = "time.localtime(), time.asctime(), time.strftime('%j'), datetime.date.today()"
    (printed,) = changes_between_passes(calendar)
    assert "1970" in printed


def test_the_clock_runs_on_after_a_line_is_typed():
    program = "import time\nt = time.perf_counter_ns()\ninput()\nprint(time.perf_counter_ns() > t)"
    assert Run("own", program, typed=["a"]).printed == "True\n"


@pytest.mark.parametrize("handler", ["finally", "except BaseException", "except* BaseException"])
def test_waiting_runs_no_handler_even_one_that_never_ends(handler):
    result = Run("own", f"try:\n    input('? ')\n{handler}:\n    while True: pass")
    assert (result.printed, result.then) == ("? ", "ask")
