import json
import re

import pytest
from playwright.sync_api import expect

from codebreaker.school.exercises import exercise_named
from codebreaker.school.modules import MODULES
from support.errors import ERRORS
from support.lab import Lab
from support.programs import solution
from support.replayed import PROGRAMS, TYPED, on_a_computer


@pytest.mark.offline
def test_a_lesson_from_the_first_exercise_to_a_watched_game_with_the_host_stopped(visit, host):
    board = visit()
    board.wait_until_offline_ready()
    before_play = host.requests[: host.requests.index("/service-worker.js")]
    assert not [path for path in before_play if "lab" in path], "nothing of it delays the game"
    host.stop()
    board.reload()
    board.choose_mode("Python lab")
    lab = Lab(board)
    board.aim_at(board.page.get_by_text("...", exact=True).last)
    board.page.keyboard.type('print("exact")')
    board.press("Run")
    expect(board.page.get_by_role("radio", name="Count", exact=True)).to_be_checked()
    lab.solve("warmup")
    board.aim_at(board.page.get_by_role("link", name="Next exercise"))
    expect(lab.editor).to_contain_text("def score")
    board.press("Run")
    board.says("Exact is always 0")
    expect(board.page.get_by_role("img", name="4 exact, 0 partial")).to_be_visible()
    board.press("Help me", "More help", "Show a solution", "Put it in the editor", "Run")
    expect(board.page.get_by_role("radio", name="Partial", exact=True)).to_be_checked()
    lab.solve("score")
    expect(board.page.get_by_role("radio", name="(done)")).to_have_count(3)
    board.aim_at(board.page.get_by_role("link", name="Next exercise"))
    expect(lab.editor).to_contain_text("new_secret")
    lab.solve("game")
    board.press("Play")
    lab.answer("1122")
    expect(lab.output).to_contain_text("partial")

    lab.open("any", "Break a code").solve("any")
    expect(board.page.get_by_role("row", name="This run")).to_contain_text("6,5085.0228")
    expect(board.page.get_by_role("row", name="Random")).to_contain_text("6,010")
    board.reload()
    board.press("Watch its games")
    expect(board.dialog.get_by_role("img", name="Row")).to_have_count(8)
    board.type_into(board.dialog.get_by_label("Secret"), " 1 1 2 2")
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
    ):
        lab.run(program, said)
        assert lab.page.locator(".output b").count() == 0
    lab.run("import math\nprint(math.pi > 3, hash('1122'))", "The program ran")
    expect(lab.output).to_contain_text("True")
    said = lab.output.inner_text()
    lab.run("print(True, hash('1122'))\nexit()", "The program ran")
    expect(lab.output).to_have_text(said)  # So a set is in the same order at every check.


def test_every_listed_module_imports_and_works(lab):
    program = f"""import {", ".join(MODULES)}
@dataclasses.dataclass
class Row:
    guess: typing.Optional[str]
print(Row("1"), statistics.mean([1, 2]), random.Random("a").choice("1"), time.sleep(0.01))
print(collections.Counter("aa").most_common(1), datetime.datetime.strptime("2027", "%Y").year)
print(f"{{decimal.Decimal(1) / 8:n}}", re.findall(r"\\d", "a1"), pprint.pformat(Row("2")))
print(string.Template("$a").substitute(a=1), "é".encode("ascii", "ignore"), json.dumps([]))
def double(n):
    ">>> double(2)\\n4"
    return 2 * n
sys.stdout.reconfigure(encoding="utf-8"); print(doctest.testmod())
prnt()"""
    lab.run(program, "Error in line 13 Python does not know prnt")
    lab.board.says("Did you mean: 'print'?")
    expect(lab.output).to_contain_text("Row(guess='1') 1.5 1 None\n[('a', 2)] 2027\n0.125 ['1']")
    expect(lab.output).to_contain_text("failed=0, attempted=1")
    expect(lab.page.locator(".at-fault")).to_have_text("prnt()")


def test_the_editor_indents_takes_the_games_keys_and_lets_the_keyboard_out(lab):
    lab.board.aim_at(lab.editor)
    lab.board.keys("Control+a")
    lab.board.keys("Delete")
    lab.holds("")
    lab.page.keyboard.type("if 1:\nfx = 2\n")
    lab.board.keys("Tab", "Shift+Tab", *"print(fx)", "Control+Enter")
    expect(lab.output).to_have_text("2")
    assert json.loads(lab.board.stored("program/own"))["text"] == "if 1:\n    fx = 2\n    print(fx)"
    lab.board.keys("Control+a", "Escape", "Tab")
    expect(lab.board.button("Undo")).to_be_focused()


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
    expect(board.dialog.get_by_role("group", name="In the file")).to_have_text("# mine, longer")
    board.keys("Escape")
    expect(board.dialog).to_contain_text("Nothing was imported")
    lab.holds("# newer")
    board.import_file(backup.value.path().read_bytes())
    board.aim_at(board.dialog.get_by_role("radio", name="Take the file’s"))
    board.aim_at(board.dialog.get_by_role("button", name="Import"))
    lab.holds("# mine, longer")


def test_a_dropped_file_is_opened_after_asking_and_the_editors_own_keys_work(lab, tmp_path):
    lab.write("peg = 1\nprint(peg)")
    lab.board.keys("Control+f", *"peg", "Tab", "Tab", "Tab", *"pin")
    lab.board.press("Replace all")
    lab.holds("pin = 1\nprint(pin)")
    lab.board.keys("Escape", "Control+s")
    lab.board.says("Your work is saved")
    (file := tmp_path / "mine.py").write_text("print('dropped')")
    lab.board.drop(lab.editor, file)
    expect(lab.board.dialog).to_contain_text("Replace your program?")
    lab.holds("pin = 1\nprint(pin)")
    lab.board.confirm("Replace")
    lab.holds("print('dropped')")


def test_getpass_hides_what_is_typed(lab):
    lab.run("import getpass\nprint(len(getpass.getpass('Secret: ')))\ninput('Guess: ')", "waiting")
    field = lab.page.get_by_label("Input for your program")
    expect(field).to_have_attribute("type", "password")
    lab.board.keys(*"3456", "Enter")
    expect(lab.output).to_have_text("Secret: \n4\nGuess: ")
    expect(field).to_have_attribute("type", "text")


def test_undo_lasts_through_a_visit_to_another_exercise(lab):
    lab.write("# mine")
    lab.open("keep", "Keep").open("own", "Your own").holds("# mine")
    lab.board.press("Undo")
    expect(lab.editor).not_to_contain_text("# mine")


def test_a_file_opens_in_the_encoding_that_it_names_or_is_refused(lab):
    def open_file(text, encoding):
        file = {"name": "a.py", "mimeType": "text/plain", "buffer": text.encode(encoding)}
        lab.board.choose_files("Open a file", file)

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
    expect(lab.page.get_by_role("progressbar", name="Checked so far")).to_be_visible()
    lab.board.press("Stop")
    lab.board.says("Stopped")


def test_print_prints_the_sheet_whose_number_was_just_typed_and_as_it_was_asked_for(lab):
    page = lab.open("paper/easy/gentle/1", "sheet 1").page
    page.evaluate("() => { print = () => (document.body.dataset.printed = lab.innerText) }")
    with_key = page.get_by_role("checkbox", name="Print the answers too")
    lab.board.aim_at(with_key)
    lab.board.type_into(page.get_by_role("textbox", name="Sheet"), "27")
    lab.board.button("Print").click(delay=20)
    expect(page.locator("body")).to_have_attribute("data-printed", re.compile("sheet 27"))
    assert "Answers" not in page.locator("body").get_attribute("data-printed")
    expect(with_key).not_to_be_checked()
    lab.board.aim_at(with_key)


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
def test_the_guide_is_three_pages_and_the_largest_puzzles_are_one_before_their_key(lab, size):
    def pages():
        return lab.page.pdf(format=size).count(b"/Type /Page\n")

    lab.open("guide", "guide")
    assert pages() == 3
    lab.open("paper/hard/fiendish/1", "Hard, Fiendish")
    whole = pages()
    lab.page.locator(".key").evaluate("(key) => key.remove()")
    assert whole > pages() == 1


def test_what_a_published_game_does_with_its_modules_works(lab):
    program = """import argparse, logging, os, pathlib, platform, shutil, tempfile
parser = argparse.ArgumentParser()
parser.add_argument("--pegs", type=int, default=4)
pathlib.Path("scores.txt").write_text("7")
os.system("cls" if platform.system() == "Windows" else "clear")
print(parser.parse_args().pegs, os.path.exists("scores.txt"), shutil.get_terminal_size()[0] > 0)
logging.warning("hello")"""
    lab.run(program, "The program ran")
    expect(lab.output).to_have_text("4 True True\nWARNING:root:hello")


def test_the_python_that_ships_words_its_errors_as_the_plain_sentences_expect(lab):
    program = f"""from codebreaker.school.sandbox.errors import plain_sentence
import warnings
warnings.simplefilter("ignore")
for program, said, _kind in {ERRORS!r}:
    names = {{"score": score, "CODES": CODES}}
    try:
        exec(program, names)
    except Exception as error:
        print(said in plain_sentence(error, names) or error, end=" ")"""
    lab.run(program, "The program ran")
    expect(lab.output).to_have_text("True " * len(ERRORS))


def test_task_program_and_result_are_in_view_together_and_a_case_can_be_stepped(lab):
    page = lab.page
    page.set_viewport_size({"width": 1366, "height": 650})
    lab.open("score", "Score").run(solution("score", step=2), "A colour is counted twice")
    lab.board.press("Step through it", *["Step forwards"] * 5, "Step back")
    expect(page.locator(".cm-line.stepped")).to_have_text("exact = exact + 1")
    variables = page.get_by_role("table", name="Variables")
    expect(variables.get_by_role("row", name="exact")).to_have_text("exact1")
    task = page.get_by_role("region", name="Task")
    for part in (task, page.locator(".cm-line").first, variables, lab.board.button("Run")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(page.locator("#app > header")).to_be_in_viewport(ratio=1)

    lab.board.aim_at(lab.editor)
    lab.board.keys("#")
    expect(variables).to_be_hidden()
    lab.open("keep", "Keep")
    expect(lab.board.status).not_to_contain_text("counted twice")
    lab.open("score", "Score").board.reload()
    lab.board.says("A colour is counted twice")
    expect(page.get_by_text("from before your last change")).to_be_visible()


def test_a_paste_is_mended_or_pointed_at(lab):
    lab.paste("print(“a”，\u00a0'“b”')")
    lab.board.says("Fixed for Python: quotes, punctuation and hidden spaces")
    lab.holds("print(\"a\", '“b”')")
    lab.paste("print(2 × 3)")
    expect(lab.page.locator(".odd-character")).to_have_text("×")
    lab.board.press("Fix it", "Run")
    expect(lab.output).to_have_text("6")
    lab.run("print(‘typed’)", "needs straight quotes")
    lab.board.press("Fix it")
    lab.holds("print('typed')")


def test_output_has_colours_pegs_a_screen_to_clear_and_each_lines_own_direction(lab):
    program = r"""print("gone\033[H\033[J\033[1;31mred\033[0m \033[38;5;31m\033[4mplain\033[m")
print("مرحبا.")
print("wait\rdone")
print("ab\bc")
print("12345\rab")
print("12345\rab\033[K")
show("1122", (1, 2))"""
    lab.run(program, "The program ran")
    expect(lab.output).to_have_text("red plain\nمرحبا.\ndone\nac\nab345\nab")
    expect(lab.output.get_by_text("red", exact=True)).to_have_css("color", "rgb(163, 48, 28)")
    expect(lab.output.locator("[style]")).to_have_count(1)
    expect(lab.output.get_by_text("مرحبا.")).to_have_css("direction", "rtl")
    expect(lab.output.get_by_text("done")).to_have_css("direction", "ltr")
    for name in ("Red, Red, Blue, Blue", "1 exact, 2 partial"):
        expect(lab.output.get_by_role("img", name=name)).to_be_visible()


def test_the_editor_closes_brackets_and_completes_names_without_taking_enter(lab):
    lab.write("leftmost = 1\nx = ")
    lab.page.keyboard.type("left")
    expect(lab.page.get_by_role("option", name="leftmost")).to_be_visible()
    lab.page.keyboard.type("\ngro")
    expect(lab.page.get_by_role("option", name="from each answer to its codes")).to_be_visible()
    lab.board.keys("Tab", "(", '"')
    lab.holds('leftmost = 1\nx = left\ngroups("")')


def test_a_touch_screen_has_the_keys_that_its_keyboard_hides(phone):
    lab = Lab(phone).open("own", "Your own")
    lab.write("x")
    for key in ("Indent", "[", ":"):
        phone.button(key).tap()
    expect(lab.editor).to_be_focused()
    assert lab.editor.text_content() == "    x[:]"
