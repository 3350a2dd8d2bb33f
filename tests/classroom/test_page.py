"""The grid, the tournament and the spreadsheet say what the marks say."""

import csv
from io import StringIO

import pytest

from codebreaker.school.marks import plain_mark
from support.classroom import Teacher, hand_in_of
from support.programs import solution

MARKS = {
    "twice": plain_mark(2, "A colour is counted twice"),
    "loop": plain_mark(2, "Return is inside the loop"),
    "formula": plain_mark(0, "=cmd()"),
    "right": plain_mark(3),
    "minimax": plain_mark(2) | {"total": 5828, "worst": 6},
    "first": plain_mark(2) | {"total": 6508, "worst": 8},
    "random": plain_mark(2) | {"total": 6034, "worst": 7, "is_estimate": True},
    "endless": "too_slow",
}
PROGRAMS = {
    "=1+1": {"score": "twice", "any": "random"},
    'East, "E"': {"score": "twice", "any": "first", "smallest": "minimax"},
    "North": {"score": "loop", "smallest": "minimax"},
    "South": {"score": "right", "keep": "endless"},
    "غرب": {"score": "formula"},
}


@pytest.fixture
def teacher():
    teacher = Teacher()
    for name, programs in PROGRAMS.items():
        teacher.take(hand_in_of(name, lessons=2, **programs))
    teacher.check_all(lambda _exercise, program: MARKS[program])
    return teacher


def test_it_says_where_most_are_stuck_and_on_which_mistake(teacher):
    page = teacher.page
    assert page["sticking"][0] == {
        "pupils": "3 pupils",
        "step": "1. Score a guess: Repeats",
        "mistake": "A colour is counted twice: 2 of 3",
        "names": ["=1+1", 'East, "E"', "North"],
    }
    assert [column["passed"] for column in page["columns"][:3]] == ["Passed: 1", "", "Passed: 0"]
    assert teacher.cells("North")["score"]["ticks"] == [True, True, False]
    assert teacher.cells("North")["smallest"]["detail"] == "Passed, 5,828 guesses"
    assert teacher.cells("South")["keep"]["detail"] == "Out of time"


def test_the_tournament_has_each_pupils_best_beside_the_four_rivals(teacher):
    places = [[p["place"], p["name"], p["figures"][0]] for p in teacher.page["tournament"]]
    assert places == [
        ["", "Expert", "5,625"],
        ["", "Careful", "5,801"],
        ["1", 'East, "E"', "5,828"],
        ["1", "North", "5,828"],
        ["", "Random", "≈6,010"],
        ["3", "=1+1", "≈6,030"],
        ["", "Steady", "6,508"],
    ]
    assert "≈ is an estimate" in teacher.page["tournament_notes"][2]


def test_hidden_names_are_nowhere_in_the_page_or_in_a_pupils_program(teacher):
    page = teacher.send("class", hides_names=True)["classroom"]
    opened = [
        teacher.send("pupil", pupil=row["pupil"], exercise="score", hides_names=True)
        for row in page["rows"]
    ]
    assert [row["name"] for row in page["rows"]] == [f"Pupil {n}" for n in range(1, 6)]
    assert not [name for name in PROGRAMS if name in str([page, opened])]


@pytest.mark.parametrize(
    ("browser", "separator"),
    [("en-GB", ","), ("de-DE", ";"), ("de-CH", ","), ("es-419", ","), ("pt-BR", ";"), ("pl", ";")],
)
def test_the_spreadsheet_keeps_text_as_text(teacher, browser, separator):
    teacher.languages = [browser, "en"]
    text = teacher.send("spreadsheet")["spreadsheet"]["text"]
    rows = list(csv.DictReader(StringIO(text.encode().decode("utf-8-sig")), delimiter=separator))
    assert text.startswith("\ufeff")
    assert [row["Pupil"] for row in rows] == ["'=1+1", 'East, "E"', "North", "South", "غرب"]
    assert rows[-1]["1. Score a guess: result"] == "'=cmd()"
    columns = (
        "1. Score a guess: steps, of 3",
        "Best total",
        "Estimated?",
        "Lessons, of 17 (own report)",
    )
    assert [rows[0][column] for column in columns] == ["2", "6030", "Yes", "2"]


def test_check_all_goes_on_with_what_is_new_and_drops_a_mark_for_a_program_that_has_changed(
    teacher,
):
    everything = teacher.send("programs_to_check")["to_check"]
    assert len(everything) == 10
    teacher.take(hand_in_of("North", later=1, score=solution("score"), smallest="minimax"))
    (stale,) = (each for each in everything if each["program"] == "loop")
    teacher.send("mark", checked=stale, outcome=MARKS["loop"])
    (new,) = teacher.send("programs_to_check")["to_check"]
    about = {"pupil": new["pupil"], "exercise": "score", "hides_names": False}
    page = teacher.send("pupil", **about)["pupil"]["program"]
    assert (page["verdict"], page["program"]) == ("Not checked", solution("score"))
    assert "worked solutions" in page["notes"][0]
    teacher.send("remove_pupil", **about)
    assert "North" not in teacher.names


@pytest.mark.parametrize("name", ["=A1", "+A1", "-A1", "@A1", "＝A1"])
def test_no_name_becomes_a_formula(name):
    teacher = Teacher()
    teacher.take(hand_in_of(name))
    assert f'\n"\'{name}",' in teacher.send("spreadsheet")["spreadsheet"]["text"]
