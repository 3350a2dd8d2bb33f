"""What real browsers and hosts do that ours here do not, imitated as closely as we can."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.classroom import hand_in_of
from support.host import missing, starting_with
from support.lab import Lab

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3) AppleWebKit/605.1.15 Version/18.3 Safari/604.1"
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"

# Pyodide's two small wasm-gc modules are made from bytes. Ours is streamed, and the probe is empty.
A_MACS_WORKER = """
    Object.defineProperty(navigator, "platform", {value: "MacIntel"});
    self.smallModules = 0;
    for (const way of ["compile", "Module"]) {
        const count = ([bytes]) => /Jsv_GetError|trampoline_call/.test(
            new TextDecoder().decode(bytes)) && smallModules++;
        WebAssembly[way] = new Proxy(WebAssembly[way], {
            apply: (real, _, parts) => (count(parts), real(...parts)),
            construct: (real, parts) => (count(parts), new real(...parts)),
        });
    }
"""


def in_the_sandboxs_worker(script):
    return f"""if (origin === "null") {{
        const addressOf = URL.createObjectURL;
        URL.createObjectURL = (blob) =>
            addressOf(new Blob([{json.dumps(script)}, blob], {{type: blob.type}}));
    }}"""


@pytest.mark.parametrize(("touch_points", "modules"), [(5, 0), (0, 2)], ids=["iPad", "Mac"])
def test_an_ipad_that_calls_itself_a_mac_is_kept_off_wasm_gc(visit, host, touch_points, modules):
    """On which iPadOS 18 crashes: see Pyodide's issues 5428 and 5670."""
    host.faults["js/worker/main.js"] = starting_with(A_MACS_WORKER.encode())
    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_points}}});"
    board = visit(script=touch + in_the_sandboxs_worker(A_MACS_WORKER))
    assert board.page.workers[0].evaluate("smallModules") == modules
    Lab(board).open("keep", "Keep").run("input()", "waiting for you")
    assert board.page.workers[-1].evaluate("[origin, smallModules]") == ["null", modules]


def test_a_safari_whose_sandbox_can_load_no_blob_is_told_which_one_it_needs(visit):
    no_blobs = "URL.createObjectURL = () => 'blob:null/refused';"
    board = visit(script=in_the_sandboxs_worker(no_blobs))
    Lab(board).open("own", "Your own").run("print(1)", "needs Safari 17 or newer")
    board.go("class")
    board.add_to_class(hand_in_of("North", score="x = 1"))
    board.press("Check all")
    board.says("needs Safari 17 or newer")
    expect(board.page.get_by_role("table")).to_contain_text("Not checked")


COUNTS_REQUESTS = """window.asked = 0;
    navigator.storage.persist = async () => (asked++, !!window.isGranted)"""


def test_lasting_storage_is_asked_for_on_installing_and_saving_until_it_is_granted(visit):
    board = visit(script=COUNTS_REQUESTS)
    page = board.page

    def asks(act):
        before = page.evaluate("asked")
        act()
        return page.evaluate("asked") > before

    def save_a_class():
        board.go("class")
        board.add_to_class(hand_in_of("North"))
        board.says("Files taken")

    assert not asks(lambda: board.deal("3456"))
    assert asks(lambda: board.play("1122"))
    assert asks(lambda: page.evaluate("dispatchEvent(new Event('appinstalled'))"))
    assert asks(save_a_class)
    assert asks(lambda: (Lab(board).open("keep", "Keep").solve("keep"), board.go("play/normal")))
    page.evaluate("isGranted = true")
    assert asks(lambda: board.play("3344"))
    assert not asks(lambda: board.play("5566"))


def test_firefox_is_asked_once_since_it_puts_the_question_to_the_player(visit):
    board = visit(script=COUNTS_REQUESTS, user_agent=FIREFOX)
    board.deal("3456")
    board.play("1122", "3344")
    assert board.page.evaluate("asked") == 1


def test_safari_offers_the_home_screen_after_a_game_and_the_app_there_takes_the_file(visit):
    safari = visit(user_agent=IPHONE)
    safari.deal("3456")
    safari.play("1122")
    expect(safari.status).not_to_contain_text("Safari")
    safari.play("3456")
    safari.says("after seven days without a visit")
    safari.press("Keep it")
    expect(safari.dialog.get_by_text("Add to Home Screen")).to_be_visible()
    backup = safari.download(lambda: safari.press("Export"))

    app = visit(user_agent=IPHONE, script="navigator.standalone = true")
    app.says("Played before?")
    app.import_file(backup["text"])
    expect(app.dialog).to_contain_text("Added 1 result")
    expect(app.button("Stop Safari from deleting them")).to_be_hidden()


def test_a_frame_in_another_site_offers_a_tab_of_its_own(visit, host, tmp_path):
    (tmp_path / "index.html").write_text(f"<iframe src='{host.url}' width=380 height=800></iframe>")
    host.mounts["/school/"] = tmp_path
    school = host.url.replace("127.0.0.1", "localhost") + "school/"
    page = visit(school, user_agent=IPHONE, wait=False).page
    framed = page.frame_locator("iframe")
    for name in ("Give up", "Give up", "Keep it"):
        framed.get_by_role("button", name=name, exact=True).last.click()
    with page.context.expect_page() as opened:
        framed.get_by_role("link", name="tab of its own").click()
    # Safari would give that tab storage of its own, as a new device has.
    opened.value.wait_for_load_state()
    visit(opened.value.url.partition("#")[0], user_agent=IPHONE).says("Played before?")


FRAGILE_DATABASE = """{
    const {transaction} = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...parts) {
        window.connection = this;
        if (sessionStorage.isDown) throw new DOMException("Connection lost", "UnknownError");
        return transaction.apply(this, parts);
    };
}"""


def test_the_class_outlasts_a_closed_connection_and_a_failed_read(visit):
    board = visit("#/class", script=FRAGILE_DATABASE)
    page = board.page
    expect(board.button("Add files")).to_be_visible()
    page.evaluate("connection.close()")
    board.add_to_class(hand_in_of("North"))
    board.says("Files taken")
    page.evaluate("sessionStorage.isDown = true")
    board.add_to_class(hand_in_of("South"))
    board.says("cannot keep the class")
    page.evaluate("delete sessionStorage.isDown")
    board.add_to_class(hand_in_of("West"))
    expect(board.button("West")).to_be_visible()
    expect(board.status).not_to_contain_text("cannot keep")

    page.evaluate("sessionStorage.isDown = true")
    board.reload()
    board.says("could not be read")
    expect(page.get_by_text("Drop your pupils’ files here")).to_have_count(0)
    page.evaluate("delete sessionStorage.isDown")
    board.press("Retry")
    for name in ("North", "South", "West"):
        expect(board.button(name)).to_be_visible()


@pytest.mark.parametrize(("locale", "written"), [("es-419", "32,768"), ("pt-BR", "32.768")])
def test_the_page_writes_a_number_as_the_engine_does(visit, locale, written):
    board = visit("#/analyse/hard", locale=locale)
    expect(board.page.locator("#left")).to_contain_text(written)
    board.aim_at(board.page.locator("[data-open=help]"))
    expect(board.dialog.locator("[data-number]").last).to_have_text(written)


@pytest.mark.offline
def test_a_host_with_no_directory_index(visit, host):
    host.faults["/"] = missing
    board = visit("index.html").wait_until_offline_ready()
    board.deal("3456")
    board.play("3456")
    board.press("Share")
    link = re.compile(f"{host.url}index.html#/shared/")
    expect(board.page.get_by_label("Text to share")).to_have_value(link)
    host.stop()
    board.reload()
    board.says("You won")
