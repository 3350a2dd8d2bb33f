"""Files as they really arrive. Nothing is ever replaced, and their order does not matter."""

import json
from random import Random

import pytest

from codebreaker.school.exercises import EXERCISES
from codebreaker.school.marks import plain_mark
from support.classroom import Teacher, hand_in_of, incoming
from support.device import Device
from support.programs import solution
from tools import ROOT

SCORE, KEEP = solution("score"), solution("keep")
HOUR = 3_600_000


def file(name, text):
    return {"name": name, "text": text}


def by_last_digit(_exercise, program):
    return plain_mark(int(program[-1]) % 3)


def offers(teacher):
    return sorted(each["text"] for each in teacher.page["merge_offers"])


def test_a_hand_in_is_taken_under_any_file_name_and_nothing_in_it_is_believed():
    teacher, handed = Teacher(), json.loads(hand_in_of("North", lessons=3, score="1 / 0")["text"])
    handed["records"]["program/score"] |= {"is_passed": True, "best": {"normal": [1296]}}
    handed["records"]["steps/score"] = {"v": 1, "exercise": "score", "done": 3}
    arrival = teacher.take(file("Attachment (3).txt", "\ufeff" + json.dumps(handed)))
    assert (arrival["is_taken"], arrival["said"], teacher.names) == (True, "", ["North"])
    assert teacher.cells("North")["score"]["state"] == "unchecked"
    assert teacher.page["rows"][0]["lessons_done"] == "3 of 18"
    assert not any(place["is_pupil"] for place in teacher.page["tournament"])


def test_a_later_hand_in_takes_nothing_away_whatever_its_clock_said():
    teacher = Teacher()
    teacher.take(hand_in_of("North", later=-3 * HOUR, score="2"), hand_in_of("North", score="1"))
    assert teacher.check_all(by_last_digit) == 2
    teacher.take(hand_in_of("North", later=HOUR, keep="2"))
    assert teacher.take(hand_in_of("North", later=9, keep="2"))["said"] == "It was here already."
    assert teacher.check_all(by_last_digit) == 1, "what is marked is not run again"
    assert teacher.row("North")["steps"] == 4
    assert [v["checked"]["program"] for v in teacher.work("North", "score")["versions"]] == [
        "2",
        "1",
    ]


@pytest.mark.parametrize("seed", range(8))
def test_the_order_of_files_and_of_checks_does_not_matter(seed):
    random = Random(seed)

    def any_file():
        text, name = f"def score(): {random.randrange(9)}", random.choice("ABa")
        programs = dict.fromkeys(random.sample(EXERCISES, 2), text)
        if random.random() < 0.5:
            lessons, later = random.randrange(4), random.randrange(9)
            return hand_in_of(name, random.choice("xy"), lessons, later, **programs)
        paths = [f"{name}_score.py", "main.py", f"{name}_1_assignsubmission_file/m.py"]
        return file(random.choice(paths), text)

    files, pages = [any_file() for _ in range(12)], []
    for _ in range(3):
        teacher = Teacher()
        for each in random.sample(files, len(files)):
            teacher.take(each)
            if random.random() < 0.3:
                teacher.check_all(by_last_digit)
        teacher.check_all(by_last_digit)
        pages.append((teacher.page, teacher.send("spreadsheet", order=[])))
    assert pages[0] == pages[1] == pages[2]
    kept = {json.loads(text).get("text") for text in teacher.saved.values()}
    assert all(any(text in each["text"] for text in kept - {None}) for each in files)


def test_one_name_under_two_ids_and_one_id_under_two_names_stay_apart_with_a_merge_on_offer():
    teacher = Teacher()
    teacher.take(
        hand_in_of("Sam", "a", score="1"), hand_in_of("Sam", "b", keep="2"), hand_in_of("Alex", "a")
    )
    assert teacher.names == ["Alex", "Sam", "Sam (2)"]
    assert [each["is_one_name"] for each in teacher.page["merge_offers"]].count(True) == 1
    assert len(offers(teacher)) == 2


def test_wiped_devices_are_merged_at_once_and_later_files_follow_until_one_is_split_off():
    teacher = Teacher()
    for lesson in range(3):
        teacher.take(
            *(hand_in_of(f"Desk {n}", f"{lesson}-{n}", score=f"{lesson}") for n in range(30))
        )
    teacher.about("Desk 1", "comment", exercise="score", text="One")
    teacher.about("Desk 1 (2)", "comment", exercise="score", text="Two")
    teacher.send("merge_namesakes")
    teacher.take(*(hand_in_of("Desk 1", f"{lesson}-1", keep=f"{lesson}") for lesson in range(3)))
    work = teacher.work("Desk 1", "score")
    assert (len(teacher.names), len(work["versions"]), work["comment"]) == (30, 3, "One\nTwo")

    files = teacher.about("Desk 1", "pupil", exercise="", hides_names=False)["pupil"]["files"]
    teacher.about("Desk 1", "split_file", file=files[0]["file"])
    assert (len(files), len(teacher.names), offers(teacher)) == (6, 31, [])
    teacher.about("Desk 1 (2)", "rename_pupil", exercise="", text=" Desk  31")
    assert "Desk 31" in teacher.names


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
    assert teacher.names == ["North", "West", "code-breaker"]
    assert list(teacher.cells("North")) == list(teacher.cells("West")) == ["keep"]


@pytest.mark.parametrize(
    ("paths", "names", "merges"),
    [
        (
            ["mastermind.py", "mastermind(1).py", "mastermind (2).py"],
            ["mastermind", "mastermind (2)", "mastermind (3)"],
            0,
        ),
        (["a_score.py", "a_score-1.py"], ["a", "a (2)"], 1),
        (
            [
                "x.zip/Zoë O'Neil_123_assignsubmission_file/a.py",
                "Zoë O'Neil_123_assignsubmission_file_b.py",
            ],
            ["Zoë O'Neil"],
            0,
        ),
        (
            ["Sam Lee_1_assignsubmission_file_/a.py", "Sam Lee_2_assignsubmission_file_/a.py"],
            ["Sam Lee", "Sam Lee (2)"],
            1,
        ),
        (["leesam_1234_98765_main.py", "leesam_LATE_1234_98799_main-1.py"], ["leesam"], 0),
        (["guess game - Sam Lee.py", "Ann Ray - Peg task.py"], ["Ann Ray", "Sam Lee"], 0),
        (
            ["7B/Sam/main.py", "7B.zip/Ann.zip/main.py", "7B/pupil 10.py"],
            ["Ann", "Sam", "pupil 10"],
            0,
        ),
    ],
    ids=["nobody", "a second try", "Moodle", "namesakes", "Canvas", "Classroom", "folders"],
)
def test_a_bare_program_is_named_as_its_school_names_it(paths, names, merges):
    teacher = Teacher()
    teacher.take(*(file(path, f"{SCORE}# {n}") for n, path in enumerate(paths)))
    assert (teacher.names, len(offers(teacher))) == (names, merges)
    assert teacher.page["unchecked"] == len(paths)


def test_a_bare_program_is_checked_for_every_exercise_that_it_fits_and_kept_if_it_fits_none():
    teacher = Teacher()
    teacher.take(
        file("North.py", SCORE + "def play():\n    pass\n" + KEEP),
        file("South.txt", "# coding: latin-1\n# é\n".encode("latin-1") + solution("any").encode()),
        file("West.py", "print(input())"),
    )
    teacher.check_all()
    assert [cell["state"] for cell in teacher.cells("North").values()] == ["passed", "passed"]
    assert {k: c["state"] for k, c in teacher.cells("South").items()} == {
        "any": "passed",
        "smallest": "begun",
        "own": "begun",
    }
    assert teacher.work("West", "other")["versions"][0]["checked"]["program"] == "print(input())"
    assert [each["label"] for each in teacher.page["to_look_at"]] == ["West: Other programs"]


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("cut.json", hand_in_of("North", score=SCORE)["text"][:-40], "cut short"),
        ("other.json", '{"a": 1}', "not a Code Breaker backup"),
        ("new.json", '{"app": "code-breaker", "v": 9}', "newer version"),
        (
            "class.json",
            '{"app": "code-breaker-class", "v": 1, "records": {"row/a": 1}}',
            "wrong type",
        ),
        ("small.jpg", b"\xff\xd8\xff\xe0" * 9, "not a hand-in"),
        ("photo.jpg", b"\xff\xd8" * 10**6, "not a hand-in"),
        ("film.mov", b"\0" * 20_000_001, "over 20 MB"),
        ("empty.py", b"", "not a hand-in"),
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


@pytest.mark.long
def test_sixty_pupils_with_five_versions_of_everything_fit_and_can_be_saved_and_opened():
    def programs(pupil, version):
        return {name: f"{pupil} {version} {name}\n".ljust(3000, "#") for name in EXERCISES}

    teacher, other = Teacher(), Teacher(1)
    teacher.take(*(hand_in_of(f"Desk {n}", **programs(n, v)) for n in range(60) for v in range(5)))
    assert teacher.check_all(lambda *_: plain_mark(1, "A mistake", "Some advice. " * 20)) == 2700
    teacher.about("Desk 7", "comment", exercise="score", text="Nearly")
    other.take(teacher.send("save_class")["class_file"])
    assert other.saved == teacher.saved
    for n in range(16):
        arrival = teacher.take(hand_in_of("Big", **{e: f"{e}{n}".ljust(50_000) for e in EXERCISES}))
    assert "more than 15 MB" in arrival["said"]
    assert len(teacher.send("save_class")["class_file"]["text"]) < 20_000_000


def test_a_saved_class_takes_this_ones_place_only_when_agreed():
    one, other = Teacher(), Teacher(1)
    one.take(hand_in_of("North", score="1"))
    other.take(hand_in_of("South", score="2"))
    files = [incoming(one.send("save_class")["class_file"])]
    assert "replace_class" in other.send("take_files", files=files)
    assert other.names == ["South"]
    other.send("take_files", files=files, may_replace=True)
    assert other.saved == one.saved


def test_removing_a_pupil_leaves_a_program_that_another_has_too():
    teacher = Teacher()
    teacher.take(hand_in_of("North", score="1", keep="2"), hand_in_of("South", score="1"))
    teacher.check_all(by_last_digit)
    teacher.about("North", "remove_pupil")
    assert (teacher.row("South")["steps"], len(teacher.saved)) == (1, 3)
