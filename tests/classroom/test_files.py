"""Files as they really arrive: each is taken, or named with its reason."""

import json

import pytest

from codebreaker.features.classroom.saved import MOST_BYTES
from codebreaker.school.marks import plain_mark
from support.classroom import Teacher, hand_in_of
from support.device import Device
from support.programs import solution
from tools import ROOT

SCORE, KEEP = solution("score"), solution("keep")


def file(name, text):
    return {"name": name, "text": text}


def test_a_hand_in_is_taken_under_any_file_name_and_nothing_in_it_is_believed():
    teacher, handed = Teacher(), json.loads(hand_in_of("North", lessons=3, score="1 / 0")["text"])
    handed["records"]["program/score"] |= {"is_passed": True, "best": {"normal": [1296]}}
    handed["records"]["steps/score"] = {"v": 1, "exercise": "score", "done": 3}
    arrival = teacher.take(file("Attachment (3).txt", "\ufeff" + json.dumps(handed)))
    assert (arrival["is_taken"], arrival["said"], teacher.names) == (True, "", ["North"])
    assert teacher.cells("North")["score"]["state"] == "unchecked"
    assert teacher.page["rows"][0]["lessons_done"] == "3 of 17"
    assert not any(place["is_pupil"] for place in teacher.page["tournament"])


def test_the_newest_file_of_a_pupil_counts_in_any_order_and_unchanged_programs_keep_their_marks():
    teacher, old = Teacher(), hand_in_of("North", score=SCORE, keep="pass")
    teacher.take(old)
    teacher.check_all(lambda *_: plain_mark(3))
    assert "same work from North" in teacher.take(old)["said"]
    assert "replaces" in teacher.take(hand_in_of("North", later=1, score=SCORE, keep=KEEP))["said"]
    assert "Newer work from North" in teacher.take(old, modified=2 * 10**12)["said"]
    assert [cell["state"] for cell in teacher.cells("North").values()] == ["passed", "unchecked"]


def test_two_pupils_with_one_name_and_one_file_under_two_names_stay_apart():
    teacher = Teacher()
    teacher.take(hand_in_of("Sam", "a", score=SCORE))
    assert "listed as sam (2)" in teacher.take(hand_in_of("sam", "b", keep=KEEP))["said"]
    teacher.take(hand_in_of("Alex", "a", later=1))
    assert teacher.names == ["Alex", "Sam", "sam (2)"]
    assert (list(teacher.cells("Sam")), list(teacher.cells("sam (2)"))) == (["score"], ["keep"])


def test_a_full_backup_is_taken_and_an_old_one_is_named_after_its_file():
    pupil, teacher = Device(), Teacher()
    pupil.open("lab/keep")
    pupil.press("save_program", text=KEEP)
    teacher.take(file("code-breaker-2027-03-15 West.json", pupil.export()))
    pupil.send("name_player", name="North")
    teacher.take(file("x.json", pupil.export()))
    teacher.take(
        file("code-breaker-2026-01-01.json", (ROOT / "tests/frozen/backup-1.json").read_bytes())
    )
    assert teacher.names == ["code-breaker-2026-01-01", "North", "West"]
    assert list(teacher.cells("North")) == list(teacher.cells("West")) == ["keep"]


def test_bare_programs_go_to_their_exercise_and_to_the_pupil_that_the_file_is_named_after():
    teacher = Teacher()
    for name, text in {
        "north_score.py": SCORE,
        "North keep (1).py": "# coding: latin-1\n# é\n".encode("latin-1") + KEEP.encode(),
        "lab_any.py": solution("any"),
        "lab_any (1).py": solution("any") + "#",
        "West.txt": solution("smallest"),
    }.items():
        assert teacher.take(file(name, text))["is_taken"]
    assert {name: list(teacher.cells(name)) for name in teacher.names} == {
        "lab_any": ["any"],
        "lab_any (1)": ["any"],
        "north": ["score", "keep"],
        "West": ["smallest"],
    }
    assert not teacher.take(file("north_score (2).py", SCORE))["is_taken"]


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("cut.json", hand_in_of("North", score=SCORE)["text"][:-40], "cut short"),
        ("other.json", '{"a": 1}', "not a Code Breaker backup"),
        ("new.json", '{"app": "code-breaker", "v": 9}', "newer version"),
        ("small.jpg", b"\xff\xd8\xff\xe0" * 9, "not a hand-in"),
        ("photo.jpg", b"\xff\xd8" * 10**6, "not a hand-in"),
        ("film.mov", b"\0" * 20_000_001, "over 20 MB"),
        ("empty", b"", "not a hand-in"),
        ("all.zip", b"PK", "Unpack"),
        ("hello.py", "print('hello')", "none of the lab’s functions"),
        ("wide.py", SCORE.encode("utf-16"), "UTF-8"),
        ("long.py", SCORE + "#" * 50_000, "50,000 characters"),
        ("longer.py", SCORE + "#" * 500_000, "50,000 characters"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_named_with_its_reason(name, text, why):
    teacher = Teacher()
    arrival = teacher.take(file(name, text))
    assert (arrival["file"], arrival["is_taken"], teacher.saved) == (name, False, {})
    assert why in arrival["said"]


def test_a_class_has_up_to_sixty_pupils():
    teacher = Teacher()
    arrivals = [teacher.take(hand_in_of(f"Desk {n}")) for n in range(61)]
    assert [each["said"] for each in arrivals] == [""] * 60 + ["A class can have up to 60 pupils."]


def test_a_class_never_takes_over_a_megabyte_and_every_program_in_it_still_gets_its_mark():
    teacher = Teacher()
    arrivals = [teacher.take(hand_in_of(f"Desk {n}", score="#" * 24_000)) for n in range(45)]
    assert "1 MB" in arrivals[-1]["said"]
    line = {"label": "ж" * 60, "code": "", "answer": [], "printed": "ж" * 400, "spoken": ""}
    teacher.check_all(lambda *_: plain_mark(1, "ж" * 60, "ж" * 400) | {"case": [line] * 3})
    assert teacher.page["unchecked"] == 0
    size = sum(len((key + text).encode()) for key, text in teacher.saved.items())
    assert 0.95 * MOST_BYTES < size <= MOST_BYTES == 10**6
