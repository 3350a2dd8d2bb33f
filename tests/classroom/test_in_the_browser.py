"""From the pupils' tablet to the teacher's laptop."""

import re
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from playwright.sync_api import expect

from support.board import Board
from support.calendar import TODAY
from support.classroom import hand_in_of
from support.lab import Lab
from support.programs import solution
from tools.chromium import launch_options

TABLET, LAPTOP = {"width": 820, "height": 1180}, {"width": 1366, "height": 650}
# Each would pass in the lab, where the check runs beside the program.
REPLACES_THE_CHECK = """
from codebreaker.school.sandbox import verdicts
verdicts.check_named = lambda name: lambda checking: iter("123")
"""
BENDS_THE_ANSWERS = """
import gc
for each in gc.get_objects():
    if type(each).__name__ == "Helpers":
        each.score = lambda guess, secret: (0, 0)
def score(guess, secret):
    return 0, 0
"""


def cell(board, pupil, column=0):
    row = board.page.get_by_role("row").filter(has=board.button(pupil))
    return row.get_by_role("cell").nth(column).get_by_role("button")


def zipped(files):
    with ZipFile(written := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return {"name": "class.zip", "text": written.getvalue()}


def marks(teacher, *files):
    teacher.add_to_class(
        zipped({f"P_{n}_assignsubmission_file/{f['name']}": f["text"] for n, f in enumerate(files)})
    )
    teacher.says(f"Files taken: {len(files)} of {len(files)}")
    assert not teacher.page.locator("iframe").count(), "opening a file runs nothing"
    teacher.press("Check all")
    teacher.says("Every program has been checked")


@pytest.mark.long
@pytest.mark.offline
def test_two_lessons_on_a_shared_tablet_and_a_wiped_laptop_with_the_host_stopped(visit, host):
    tablet, laptop, wiped = (
        Lab(visit("#/lab/score", viewport=size).wait_until_offline_ready())
        for size in (TABLET, LAPTOP, LAPTOP)
    )
    teacher = visit("#/home", viewport=LAPTOP).wait_until_offline_ready()
    host.stop()
    first, second, whole = (solution("score", step=step) for step in (1, 2, 3))

    tablet.run(second, "A colour is counted twice")
    files = [tablet.hand_in("North")]
    tablet.run(first, "Partial is always 0")
    expect(tablet.page.get_by_text("Not handed in yet")).to_be_visible()
    tablet.board.press("Hand in")
    expect(tablet.board.dialog).to_contain_text("Hand in as North?")
    tablet.board.keys("Escape")
    tablet.be_someone_else("<i>South")
    tablet.holds(first)
    laptop.write(second + "# mine")
    files += [tablet.hand_in(), laptop.hand_in("Álvaro")]

    teacher.aim_at(teacher.page.get_by_role("link", name="For teachers"))
    marks(teacher, *files)
    expect(teacher.page.get_by_role("rowheader")).to_have_text(["<i>South", "Álvaro", "North"])
    teacher.aim_at(cell(teacher, "Álvaro"))
    beside = teacher.page.get_by_role("region", name="1. Score a guess")
    expect(beside.get_by_role("img", name="3 exact, 1 partial")).to_be_visible()
    teacher.type_into(beside.get_by_role("textbox", name="Comment"), "<b>Nearly</b>")
    teacher.keys("Control+Enter")
    expect(beside.get_by_role("heading", name="North")).to_be_visible()
    teacher.page.keyboard.type("Cross them off")
    teacher.page.go_back()
    expect(beside).to_be_hidden()
    returned = ZipFile(BytesIO(teacher.download(lambda: teacher.press("Return work"))["text"]))

    wiped.open_file("Carry on from a file", returned.read("Álvaro-returned.json"))
    expect(wiped.page.get_by_role("region", name="Task")).to_contain_text("<b>Nearly</b>")
    wiped.holds(second + "# mine")
    assert not wiped.board.dialog.count()
    wiped.solve("score")
    tablet.be_someone_else("North")
    tablet.holds(second)
    tablet.open_file("Open a file", returned.read("North-returned.json"))
    expect(tablet.page.get_by_role("region", name="Task")).to_contain_text("Cross them off")
    tablet.solve("score")
    tablet.board.press("Start again")
    expect(tablet.editor).not_to_contain_text("spare")

    marks(teacher, wiped.hand_in(), tablet.hand_in())
    teacher.reload()
    for name, mark in (("Álvaro", "3 of 3"), ("North", "3 of 3"), ("<i>South", "1 of 3")):
        expect(cell(teacher, name)).to_contain_text(mark)
    sheet = teacher.download(lambda: teacher.press("Spreadsheet"))["text"].decode()
    assert '"Álvaro",3,3,"Passed","<b>Nearly</b>"\r\n"North",3,3,"Passed","Cross them off"' in sheet
    tablet.board.aim_at(tablet.page.get_by_text("Programs that earned your ticks"))
    tablet.board.press("Go back to it")
    tablet.holds(whole)


def test_an_endless_greedy_or_tampering_program_costs_only_its_own_cell(visit):
    teacher = visit("#/class", viewport=LAPTOP)
    teacher.page.clock.install(time=TODAY)
    programs = {
        "A": REPLACES_THE_CHECK,
        "C": "kept = []\nwhile True: kept.append(bytes(10**7))",
        "D": BENDS_THE_ANSWERS,
        "E": solution("score"),
    }
    # The class takes none of the room that games have.
    teacher.fill_storage()
    teacher.add_to_class(
        *(
            hand_in_of(name, score=text, keep=solution("keep") + f"#{name}")
            for name, text in programs.items()
        )
    )
    teacher.says("Files taken")
    teacher.press("Check all")
    teacher.says("Every program has been checked")
    expect(cell(teacher, "A")).to_have_accessible_name(re.compile("^Steps: 0 of 3"))
    expect(cell(teacher, "C")).to_have_accessible_name("Steps: 0 of 3. MemoryError")
    expect(cell(teacher, "D")).to_have_accessible_name(re.compile("^Steps: 0 of 3"))
    expect(cell(teacher, "E")).to_have_accessible_name("Steps: 3 of 3. Passed")
    expect(teacher.page.get_by_role("button", name="Steps: 2 of 2. Passed")).to_have_count(4)

    teacher.add_to_class(hand_in_of("B", score="while True: pass", keep=solution("keep")))
    expect(cell(teacher, "B")).to_have_accessible_name("Not checked")
    teacher.press("Check all")
    while "Not checked" in cell(teacher, "B").inner_text():
        teacher.page.clock.fast_forward(5000)
        teacher.page.evaluate("new Promise(requestAnimationFrame)")
    teacher.says("Every program has been checked")
    expect(cell(teacher, "B", 1)).to_have_accessible_name("Steps: 2 of 2. Passed")
    teacher.press("B: 1. Score a guess", "Give it more time")
    teacher.page.clock.fast_forward(600_000)
    teacher.press("Stop")
    teacher.says("Stopped")
    expect(cell(teacher, "B")).to_have_accessible_name("Steps: 0 of 3. Not finished")


def test_a_dropped_folder_is_sorted_merged_and_played(board, tmp_path):
    for n, name in enumerate(("pupil 10", "Zed", "pupil 2", "Zed")):
        (folder := tmp_path / "7B" / f"{name}_{n}_assignsubmission_file").mkdir(parents=True)
        (folder / "game.txt").write_text(f"print('Hello', input('Who? '), {n})")
        (folder / ".DS_Store").write_bytes(b"\0")
    board.go("class")
    board.drop(board.page.get_by_text("Drop your pupils’ files here"), tmp_path / "7B")
    board.says("Files taken: 4 of 4")
    board.press("Merge", "Class list")
    board.type_into(board.page.get_by_role("textbox", name="Class list"), "Zed\nBo")
    board.press("Save")
    expect(board.page.get_by_role("rowheader")).to_have_text(["Bo", "pupil 2", "pupil 10", "Zed"])
    expect(board.page.get_by_role("row", name="Bo Nothing handed in")).to_be_visible()
    board.press("pupil 2: Other programs", "Run")
    board.type_into(board.page.get_by_role("textbox", name="Input for the program"), "you")
    board.keys("Enter")
    expect(board.page.get_by_role("group", name="Output")).to_contain_text("Hello you 2")

    saved = board.download(lambda: board.press("Save the class"))
    board.press("Clear")
    board.confirm("Clear")
    expect(board.page.get_by_role("rowheader")).to_have_count(0)
    board.add_to_class(saved)
    expect(board.page.get_by_role("rowheader")).to_have_count(4)
    board.press("Clear")
    board.confirm("Clear")
    expect(board.page.get_by_role("rowheader")).to_have_count(0)


def understated(file):
    """Its one entry says that it unpacks to a hundred bytes."""
    content = bytearray(file["text"])
    for signature, offset in ((b"PK\3\4", 22), (b"PK\1\2", 24)):
        start = content.index(signature) + offset
        content[start : start + 4] = (100).to_bytes(4, "little")
    return file | {"text": bytes(content)}


def test_a_zip_past_a_limit_is_refused_in_a_page_with_little_memory(playwright, host):
    film, deep = bytes(19 * 10**6), zipped({"a.zip": zipped({"b.zip": b""})["text"]})
    cases = {
        "more than 2,000 files": zipped({f"{n}.py": "" for n in range(2001)}),
        "more than 100 MB": zipped({f"{n}.json": film for n in range(6)}),
        "those may not": deep,
        "Files taken: 0 of 1": understated(zipped({"a.py": film * 5})),
        "Files taken: 1 of 2": zipped(
            {"film.mov": film, "in.zip": zipped({"a.py": "print()"})["text"]}
        ),
    }
    flags = ["--js-flags=--max-old-space-size=64"]
    with playwright.chromium.launch(**launch_options(is_lean=True), args=flags) as browser:
        teacher = Board(browser.new_page(locale="en-GB", service_workers="block"))
        teacher.page.goto(f"{host.url}#/class")
        for said, file in cases.items():
            teacher.add_to_class(file)
            teacher.says(said)
