"""The grid, the tournament and the spreadsheet say what the marks say."""

import csv
import re
from io import StringIO

import pytest

from codebreaker.school.marks import mark_after, plain_mark
from support.classroom import Teacher, hand_in_of
from support.device import Device
from support.programs import solution

MARKS = {
    "twice": plain_mark(2, "A colour is counted twice"),
    "loop": plain_mark(2, "Return is inside the loop"),
    "formula": plain_mark(0, "=cmd()"),
    "right": plain_mark(3),
    "minimax": plain_mark(2) | {"total": 5828, "worst": 6},
    "first": plain_mark(2) | {"total": 6508, "worst": 8},
    "random": plain_mark(2) | {"total": 6034, "worst": 7, "is_estimate": True},
    "endless": mark_after("too_slow"),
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
    assert [column["passed"] for column in page["columns"][:2]] == ["Passed: 1", "Passed: 0"]
    assert teacher.cells("North")["score"]["ticks"] == [True, True, False]
    assert teacher.cells("North")["smallest"]["detail"] == "Passed, 5,828 guesses"
    assert teacher.cells("South")["keep"]["detail"] == "Not finished"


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
    teacher.send("class_list", text="North\nSouth")
    page = teacher.send("class", hides_names=True)["classroom"]
    opened = [
        teacher.send("pupil", pupil=row["pupil"], exercise=exercise, hides_names=True)
        for row in page["rows"]
        for exercise in ("score", "")
    ]
    assert [row["name"] for row in page["rows"]] == [f"Pupil {n}" for n in range(1, 6)]
    assert not [name for name in PROGRAMS if name in str([page, opened])]


@pytest.mark.parametrize(
    ("browser", "separator"),
    [
        ("en-GB", ","),
        ("de-DE", ";"),
        ("de-CH", ";"),
        ("ar-EG", ";"),
        ("es-419", ","),
        ("pt-BR", ";"),
        ("pl", ";"),
    ],
)
def test_the_spreadsheet_keeps_text_as_text(teacher, browser, separator):
    order = [teacher.row(name)["pupil"] for name in PROGRAMS]
    teacher.about("North", "comment", exercise="score", text="=1\n<b>;,")
    teacher.languages = [browser, "en"]
    text = teacher.send("spreadsheet", order=order)["spreadsheet"]["text"]
    rows = list(csv.DictReader(StringIO(text.encode().decode("utf-8-sig")), delimiter=separator))
    assert text.startswith("\ufeff")
    assert [row["Pupil"] for row in rows] == ["'=1+1", 'East, "E"', "North", "South", "غرب"]
    assert rows[-1]["1. Score a guess: result"] == "'=cmd()"
    assert (rows[2]["1. Score a guess: comment"], rows[2]["Total of steps"]) == ("'=1\n<b>;,", "4")
    assert all(any(row[heading] for row in rows) for heading in rows[0]), "no column is empty"
    columns = (
        "1. Score a guess: steps, of 3",
        "Best total",
        "Estimated?",
        "Lessons, of 18 (own report)",
    )
    assert [rows[0][column] for column in columns] == ["2", "6030", "Yes", "2"]


def pupil_who(*runs, name="North", seed=0):
    """Each run is a program for exercise 1, and the steps that it earns."""
    pupil = Device(seed)
    pupil.open("lab/score")
    pupil.send("name_player", name=name)
    for text, steps in runs:
        pupil.press("save_program", text=text)
        pupil.press("record_run", steps_done=steps, lengths=[], text=text)
    return pupil


def hands_in(pupil, teacher):
    teacher.take(pupil.press("hand_in")["hand_in"])
    pupil.press("handed_in")
    teacher.check_all()
    return teacher


@pytest.mark.parametrize(("ending", "state"), [("", "begun"), ("# a try", "stuck")])
def test_only_a_pupil_who_has_tried_the_next_step_is_stuck(ending, state):
    first = solution("score", step=1)
    teacher = hands_in(pupil_who((first, 1), (first + ending, 1)), Teacher())
    assert teacher.cells("North")["score"]["state"] == state
    assert len(teacher.page["sticking"]) == (state == "stuck")


def test_a_pass_counts_after_starting_again_and_help_is_as_the_pupil_reports_it():
    pupil = pupil_who((solution("score"), 3))
    pupil.press("save_program", text=pupil.press("lab")["lab"]["exercise"]["starter"])
    teacher = hands_in(pupil, Teacher())
    assert teacher.cells("North")["score"]["detail"] == "Passed"
    assert teacher.work("North", "score")["help"] == "By their own report, they opened no help."
    for piece in range(3):
        pupil.press("open_help", step=1, piece=piece)
    assert hands_in(pupil, teacher).cells("North")["score"]["detail"] == "Passed, solution opened"
    assert teacher.work("North", "score")["help"].endswith(
        "2 pieces of help. Solutions opened: Partial."
    )


def test_the_teacher_can_overrule_the_steps_and_take_that_back(teacher):
    for steps, state in ((3, "passed"), (0, "begun"), (None, "stuck")):
        teacher.about("North", "overrule", exercise="score", steps=steps)
        assert teacher.cells("North")["score"]["state"] == state


def test_returned_work_is_the_pupils_own_and_restores_it_with_the_comments_anywhere():
    north = pupil_who((solution("score", step=2), 2))
    north.open("learn/exact-pegs")
    north.open("lab/score")
    teacher = hands_in(north, Teacher())
    teacher.take(
        hand_in_of("South", lessons=3, keep="# theirs"),
        {"name": "West.py", "text": solution("keep")},
    )
    teacher.about("North", "comment", exercise="score", text="<b>Nearly</b>")
    teacher.about("South", "comment", exercise="keep", text="For South")
    files = teacher.returned()
    assert sorted(files) == ["North-returned.json", "South-returned.json", "West-returned.json"]
    assert not {"South", "theirs"} & set(re.findall(r"\w+", files["North-returned.json"]))

    north.press("save_program", text="# gone on")
    for device, program in ((north, "# gone on"), (Device(5), solution("score", step=2))):
        assert "1 teacher’s comment" in device.load(files["North-returned.json"])["message"]
        device.open("lab/score")
        page = device.press("lab")["lab"]["exercise"]
        assert (page["program"], page["steps_done"], page["comments"]) == (
            program,
            2,
            ["<b>Nearly</b>"],
        )
        assert device.load(files["North-returned.json"])["message"].startswith("Nothing was added")

    for seed, name in enumerate(("South", "West")):
        wiped = Device(seed)
        wiped.load(files[f"{name}-returned.json"])
        assert sum(stop["is_done"] for stop in wiped.stops().values()) == (
            3 if name == "South" else 0
        )
        wiped.open("lab/any")
        wiped.press("save_program", text="# more")
        teacher.take(wiped.press("hand_in")["hand_in"])
        assert list(teacher.cells(name)) == ["keep", "any"]


@pytest.mark.parametrize(
    "pasted",
    [
        "Sam Lee\r\n\r\nZoë Ray \nAnn Wu\n",
        "1. Sam Lee\n2. Zoë Ray\n3. Ann Wu",
        "Sam Lee, Zoë Ray, Ann Wu",
        "\ufeffID\tFirst name\tLast name\tForm\n1\tSam\tLee\tOak\n"
        "2\tZoë\tRay\tOak\n3\tAnn\tWu\tElm",
        "Sam Lee;s@example.test;7B\nZoë Ray;z@example.test;7B\nAnn Wu;;7B",
    ],
    ids=range(5),
)
def test_a_class_list_shows_who_has_handed_in_nothing(pasted):
    teacher = Teacher()
    teacher.take(hand_in_of("zoe"), {"name": "leesam_1234_5678_a.py", "text": "print()"})
    teacher.send("class_list", text=pasted)
    assert {row["name"]: bool(row["pupil"]) for row in teacher.page["rows"]} == {
        "Sam Lee": True,
        "Zoë Ray": True,
        "Ann Wu": False,
    }


@pytest.mark.parametrize("name", ["=A1", "+A1", "-A1", "@A1", "＝A1"])
def test_no_name_becomes_a_formula(name):
    teacher = Teacher()
    teacher.take(hand_in_of(name))
    assert f'\n"\'{name}",' in teacher.send("spreadsheet", order=[])["spreadsheet"]["text"]
