import json
import re

import pytest
from playwright.sync_api import expect

from codebreaker.features.lab.exercises import exercise_named
from codebreaker.features.lab.modules import MODULES
from support.lab import Lab
from support.replayed import PROGRAMS, TYPED, on_a_computer


def test_a_lesson_from_the_first_exercise_to_a_watched_game_with_the_host_stopped(visit, host):
    board = visit()
    board.wait_until_offline_ready()
    before_play = host.requests[: host.requests.index("/service-worker.js")]
    assert not [path for path in before_play if "lab" in path], "nothing of it delays the game"
    host.stop()
    board.reload()
    board.choose_mode("Python lab")
    lab = Lab(board)
    board.press("Run")
    board.says("Not yet")
    expect(board.page.get_by_role("img", name="4 exact, 0 partial")).to_be_visible()
    board.press("Help me", "More help", "More help", "Show a solution", "Put it in the editor")
    board.press("Run")
    board.says("Passed!")
    board.aim_at(board.page.get_by_role("link", name="Next exercise"))
    expect(lab.editor).to_contain_text("new_secret")
    lab.solve("game")
    lab.answer("1122")
    expect(lab.output).to_contain_text("partial")

    lab.open("any", "Break a code").solve("any")
    expect(board.page.get_by_role("row", name="This run")).to_contain_text("6,5085.0228")
    board.press("Watch its games")
    expect(board.dialog.get_by_role("img", name="Row")).to_have_count(8)
    board.dialog.get_by_label("Secret").fill(" 1 1 2 2")
    board.keys("Enter")
    expect(board.dialog.get_by_role("img", name="Row")).to_have_count(1)


@pytest.fixture
def lab(board):
    return Lab(board).open("own", "Your own")


def test_runaway_programs_end_with_a_message_and_the_next_run_starts_clean(lab):
    lab.write("import math\nmath.pi = 3\nprint('going')\nwhile True: pass")
    lab.board.press("Run")
    expect(lab.output).to_have_text("going")
    assert lab.board.stat("Won") == "0", "the page and the engine are still live"
    lab.board.press("Stop")
    lab.board.says("Stopped")
    for program, said in (
        ("while True: print('<b>on and on</b>')", "printed so much"),
        ("def f(n): return f(n + 1)\nf(0)", "called itself too many times"),
        ("kept = []\nwhile True: kept.append(bytes(10**6))", "ran out of memory"),
        ("import functools\n@functools.cache\ndef f(n): f(n + 1)\nf(0)", "called itself too many"),
        ("import sys\nsys.exit()", "ended itself"),
    ):
        lab.run(program, said)
        assert lab.page.locator(".console b").count() == 0
    lab.run("import math\nprint(math.pi > 3)", "The program ran")
    expect(lab.output).to_have_text("True")


def test_every_listed_module_imports_and_works(lab):
    program = f"""import {", ".join(MODULES)}
@dataclasses.dataclass
class Row:
    guess: typing.Optional[str]
print(Row("1"), statistics.mean([1, 2]), random.Random("a").choice("1"), time.sleep(0.01))
print(collections.Counter("aa").most_common(1), datetime.datetime.strptime("2027", "%Y").year)
print(f"{{decimal.Decimal(1) / 8:n}}", re.findall(r"\\d", "a1"), pprint.pformat(Row("2")))
print(string.Template("$a").substitute(a=1), "é".encode("ascii", "ignore"), json.dumps([]))
prnt()"""
    lab.run(program, "Line 9. Python says: NameError")
    lab.board.says("Did you mean: 'print'?")
    expect(lab.output).to_contain_text("Row(guess='1') 1.5 1 None\n[('a', 2)] 2027\n0.125 ['1']")
    expect(lab.page.locator(".at-fault")).to_have_text("prnt()")


# The lab's list of modules is only a courtesy, so this goes round it.
REACHING_OUT = """
js = score.__func__.__globals__["__builtins__"]["__import__"]("js")
def attempt(name, act):
    try:
        act()
        print(name, "went through")
    except Exception:
        print(name, "refused")
def request():
    asking = js.XMLHttpRequest.new()
    asking.open("POST", "HOST" + "leak/request", False)
    asking.send("secret")
attempt("request", request)
attempt("script", lambda: js.importScripts("HOST" + "leak/script"))
attempt("storage", lambda: js.localStorage.clear())
attempt("caches", lambda: js.caches.keys())
attempt("database", lambda: js.indexedDB.open("x"))
attempt("worker", lambda: js.Worker.new("HOST" + "leak/worker"))
print(js.origin)
input()
"""
ASYNCHRONOUS_WAYS_OUT = """async (host) => {
    const opening = (way) =>
        new Promise((onopen, onerror) => Object.assign(way, {onopen, onerror}));
    const tries = [
        () => WorkerGlobalScope.prototype.fetch.call(self, `${host}leak/fetch`, {mode: "no-cors"}),
        () => import(`${host}leak/module`),
        () => opening(new WebSocket(`${host.replace("http", "ws")}leak/socket`)),
        () => opening(new EventSource(`${host}leak/events`)),
        () => new FontFace("f", `url(${host}leak/font)`).load(),
        () => navigator.storage.getDirectory(),
    ];
    return (await Promise.allSettled(tries.map(async (each) => each()))).map((t) => t.status);
}"""
HOLDINGS = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return [{...localStorage}, (await cache.keys()).map((request) => request.url)];
}"""


def test_a_program_reaches_neither_saved_games_nor_the_offline_copy_nor_the_host(visit, host):
    board = visit().wait_until_offline_ready()
    board.play("1111")
    lab = Lab(board).open("own", "Your own")
    lab.run(REACHING_OUT.replace("HOST", host.url), "waiting for you")
    held = board.page.evaluate(HOLDINGS)
    ways = ("request", "script", "storage", "caches", "database", "worker")
    expect(lab.output).to_have_text("".join(f"{way} refused\n" for way in ways) + "null")
    lab.answer("")
    board.says("The program ran")
    board.press("Run")
    board.says("waiting for you")
    worker = [worker for worker in board.page.workers if worker.url.startswith("blob:")][-1]
    assert set(worker.evaluate(ASYNCHRONOUS_WAYS_OUT, host.url)) == {"rejected"}
    assert board.page.evaluate(HOLDINGS) == held
    assert not [path for path in host.requests if "leak" in path]


def test_the_editor_indents_takes_the_games_keys_and_lets_the_keyboard_out(lab):
    lab.editor.press("Control+a")
    lab.board.keys("Delete")
    lab.holds("")
    lab.page.keyboard.type("if 1:\nfx = 2\n")
    lab.board.keys("Tab", "Shift+Tab", *"print(fx)", "Control+Enter")
    expect(lab.output).to_have_text("2")
    assert json.loads(lab.board.stored("program/own"))["text"] == "if 1:\n    fx = 2\n    print(fx)"
    lab.board.keys("Control+a", "Escape", "Tab")
    expect(lab.board.button("Outdent")).to_be_focused()


def test_a_program_survives_a_reload_and_another_tab_and_is_replaced_only_when_agreed(visit):
    board = visit()
    lab = Lab(board).open("keep", "Keep")
    lab.write("# mine")
    board.reload()
    lab.holds("# mine")
    other = Lab(visit("#/lab/keep", beside=board))
    other.holds("# mine")
    other.write("# mine, longer")
    lab.holds("# mine, longer")
    other.page.close()

    board.press("Start again")
    board.confirm("Cancel")
    with board.page.expect_download() as download:
        board.press("Download")
    board.press("Settings")
    with board.page.expect_download() as backup:
        board.press("Export")
    board.press("Close", "Start again")
    board.confirm("Replace")
    lab.holds(exercise_named("keep").starter)
    with board.page.expect_file_chooser() as chooser:
        board.press("Open a file")
    chooser.value.set_files(download.value.path())
    lab.holds("# mine, longer")

    lab.write("# newer")
    board.press("Settings")
    board.import_file(backup.value.path().read_bytes())
    expect(board.dialog.get_by_role("group", name="The backup’s")).to_have_text("# mine, longer")
    board.keys("Escape")
    expect(board.dialog).to_contain_text("Nothing was imported")
    lab.holds("# newer")
    board.import_file(backup.value.path().read_bytes())
    board.aim_at(board.dialog.get_by_role("radio", name="Take the backup’s"))
    board.aim_at(board.dialog.get_by_role("button", name="Import"))
    lab.holds("# mine, longer")


def test_undo_lasts_through_a_visit_to_another_exercise(lab):
    lab.write("# mine")
    lab.open("keep", "Keep").open("own", "Your own").holds("# mine")
    lab.board.press("Undo")
    expect(lab.editor).not_to_contain_text("# mine")


def test_a_file_opens_in_the_encoding_that_it_names_or_is_refused(lab):
    def open_file(text, encoding):
        file = {"name": "a.py", "mimeType": "text/plain", "buffer": text.encode(encoding)}
        lab.page.locator("#lab input[type=file]").set_input_files(file)

    open_file("print('猜')", "gbk")
    lab.board.says("not UTF-8")
    open_file("# coding: gbk\nprint('猜')", "gbk")
    expect(lab.editor).to_contain_text("猜")


def test_programs_that_ask_for_input_print_what_they_do_on_a_computer(lab, tmp_path):
    # As one program, since each Run starts Python afresh.
    program = "".join(each.replace("log.", f"log{n}.") for n, each in enumerate(PROGRAMS.values()))
    typed = TYPED * len(PROGRAMS)
    expected = on_a_computer(program, typed, tmp_path)
    lab.run(program, "waiting for you")
    for line in typed:
        lab.answer(line)
        expected = expected.replace("? ", f"?\0{line}\n", 1)
    lab.board.says("The program ran")
    assert lab.output.text_content() == expected.replace("\0", " ")


def test_a_slow_strategy_is_told_why_and_can_be_stopped(lab):
    program = """import random
games = 0
def choose(history, left):
    global games
    games += not history
    while games == 50: pass
    return random.choice(left)"""
    lab.run(program, "each game is played from its first guess")
    expect(lab.page.get_by_role("progressbar", name="Secrets played")).to_be_visible()
    lab.board.press("Stop")
    lab.board.says("Stopped")


def test_print_prints_the_sheet_whose_number_was_just_typed_and_as_it_was_asked_for(lab):
    page = lab.open("paper/easy/gentle/1", "sheet 1").page
    page.evaluate("() => { print = () => (document.body.dataset.printed = lab.innerText) }")
    with_key = page.get_by_role("checkbox", name="Print the answers too")
    with_key.uncheck()
    page.get_by_role("textbox", name="Sheet").fill("27")
    lab.board.button("Print").click(delay=20)
    expect(page.locator("body")).to_have_attribute("data-printed", re.compile("sheet 27"))
    assert "Answers" not in page.locator("body").get_attribute("data-printed")
    expect(with_key).not_to_be_checked()
    with_key.check()


# With backgrounds off, only borders and text are printed.
INK = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
    const {borderTopWidth, borderTopColor, filter} = getComputedStyle(each);
    return filter === "none" && borderTopColor === "rgb(0, 0, 0)" ? parseFloat(borderTopWidth) : 0;
})"""


def test_a_printed_board_is_drawn_in_black_lines_even_in_the_dark_theme(board):
    board.play("3541")
    board.page.emulate_media(media="print", color_scheme="dark")
    exact, partial, _, nothing = board.page.evaluate(INK, "#played .marks i")
    pegs = board.page.evaluate(INK, "#played .peg")
    expect(board.page.locator("#played .peg").first).to_have_css("color", "rgb(0, 0, 0)")
    board.page.emulate_media(media="null")
    assert exact > 3 * partial > 0
    assert min(nothing, *pegs) > 0


@pytest.mark.parametrize("size", ["A4", "Letter"])
def test_the_guide_is_one_page_and_the_largest_puzzles_are_one_before_their_key(lab, size):
    def pages():
        return lab.page.pdf(format=size).count(b"/Type /Page\n")

    lab.open("guide", "guide")
    assert pages() == 1
    lab.open("paper/hard/fiendish/1", "Hard, Fiendish")
    whole = pages()
    lab.page.locator(".key").evaluate("(key) => key.remove()")
    assert whole > pages() == 1
