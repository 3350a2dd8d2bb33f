"""From the pupils' tablet to the teacher's laptop."""

import re

import pytest
from playwright.sync_api import expect

from support.calendar import TODAY
from support.classroom import hand_in_of
from support.lab import Lab
from support.programs import solution

TABLET, LAPTOP = {"width": 820, "height": 1180}, {"width": 1366, "height": 650}
# Each would pass in the lab, where the check runs beside the program.
REPLACES_THE_CHECK = """
from codebreaker.school.sandbox import runner
runner.check_named = lambda name: lambda checking: iter("123")
"""
BENDS_THE_ANSWERS = """
import gc
for each in gc.get_objects():
    if type(each).__name__ == "Helpers":
        each.score = lambda guess, secret: (0, 0)
def score(guess, secret):
    return 0, 0
"""


def cell(board, pupil, exercise):
    row = board.page.get_by_role("row").filter(has=board.button(pupil))
    return row.get_by_role("cell").nth(exercise - 1).get_by_role("button")


@pytest.mark.long
@pytest.mark.offline
def test_three_pupils_hand_in_from_one_tablet_and_a_teacher_marks_them_offline(visit, host):
    tablet = visit("#/lab/score", viewport=TABLET).wait_until_offline_ready()
    teacher = visit("#/lab/guide", viewport=LAPTOP).wait_until_offline_ready()
    host.stop()
    lab = Lab(tablet)
    lab.write(solution("score", step=2))
    tablet.press("Hand in")
    tablet.type_into(tablet.page.get_by_role("textbox", name="Your name"), "North")
    files = [tablet.download(lambda: tablet.keys("Enter"))]
    for name, exercise, title in (("=1+1", "score", "Score"), ("<i>West", "any", "Break")):
        tablet.add_player(name)
        expect(lab.editor).not_to_contain_text("elif")
        lab.open(exercise, title).write(solution(exercise, step=2))
        files.append(tablet.download(lambda: tablet.press("Hand in")))

    teacher.aim_at(teacher.page.get_by_role("link", name="Mark the class"))
    teacher.add_to_class(*files, files[0], {"name": "photo.jpg", "text": b"\xff\xd8" * 10**6})
    teacher.says("Files taken: 3 of 5")
    expect(teacher.page.get_by_text("photo.jpg It is not a hand-in")).to_be_visible()
    assert not teacher.page.locator("iframe").count(), "opening a file runs nothing"
    teacher.press("Check all")
    teacher.says("Every program has been checked")
    assert not teacher.page.locator("iframe").count()
    teacher.reload()
    expect(teacher.page.get_by_text("A colour is counted twice: 2 of 2")).to_be_visible()
    teacher.aim_at(cell(teacher, "North", 1))
    expect(teacher.dialog.get_by_role("group", name="Program")).to_contain_text("elif")
    expect(teacher.dialog.get_by_role("img", name="3 exact, 1 partial")).to_be_visible()
    teacher.keys("Escape")
    teacher.select("Tournament")
    expect(teacher.page.get_by_role("row", name="1 <i>West 6,508")).to_be_visible()
    teacher.aim_at(teacher.page.get_by_role("checkbox", name="Hide names"))
    expect(teacher.page.get_by_role("row", name=re.compile(r"1 Pupil \d 6,508"))).to_be_visible()
    teacher.reload()
    expect(teacher.button("Pupil 1")).to_be_visible()
    assert b'"\'=1+1",2,' in teacher.download(lambda: teacher.press("Download CSV"))["text"]
    teacher.press("Clear")
    teacher.confirm("Clear")
    expect(teacher.page.get_by_text("Drop your pupils’ files here")).to_be_visible()

    Lab(teacher).open("score", "Score")
    teacher.choose_files(
        "Open a file", {"name": "mine.json", "mimeType": "text/plain", "buffer": files[0]["text"]}
    )
    expect(teacher.dialog).to_contain_text("Now playing: North. Added 1 program")
    teacher.keys("Escape")
    Lab(teacher).holds(solution("score", step=2))


def test_an_endless_greedy_or_tampering_program_costs_only_its_own_cell(visit):
    teacher = visit("#/class", viewport=LAPTOP)
    teacher.page.clock.install(time=TODAY)
    programs = {
        "A": REPLACES_THE_CHECK,
        "B": "while True: pass",
        "C": "kept = []\nwhile True: kept.append(bytes(10**7))",
        "D": BENDS_THE_ANSWERS,
        "E": solution("score"),
    }
    teacher.add_to_class(*(hand_in_of("A") for _ in range(61)))
    teacher.says("Add up to 60 at once")
    # The class takes none of the room that games have.
    teacher.fill_storage()
    teacher.add_to_class(*(hand_in_of(name, score=text) for name, text in programs.items()))
    teacher.press("Check all")
    expect(cell(teacher, "A", 1)).to_have_accessible_name("Steps: 0 of 3. Not confirmed")
    teacher.page.clock.fast_forward(20_000)
    expect(cell(teacher, "B", 1)).to_have_accessible_name("Steps: 0 of 3. Out of time")
    teacher.press("Stop")
    teacher.says("Stopped")
    teacher.press("Check all")
    teacher.says("Every program has been checked")
    expect(cell(teacher, "C", 1)).to_have_accessible_name("Steps: 0 of 3. MemoryError")
    expect(cell(teacher, "D", 1)).to_have_accessible_name(re.compile("^Steps: 0 of 3"))
    expect(cell(teacher, "E", 1)).to_have_accessible_name("Steps: 3 of 3. Passed with the solution")
