"""The first visit, and what can go wrong in it."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from support import host as faults
from support.board import Board
from tools.chromium import launch_options

pytestmark = pytest.mark.offline


def test_one_visit_fetches_each_file_once_from_one_origin_and_then_plays_offline(
    playwright, host, tmp_path
):
    with playwright.chromium.launch_persistent_context(tmp_path, **launch_options()) as device:
        requested, complaints = [], []
        device.on("request", lambda request: requested.append(request.url))
        page = device.new_page()
        page.on(
            "console",
            lambda message: message.type == "error" and complaints.append(message.location),
        )
        page.goto(host.url)
        board = Board(page).wait_until_offline_ready()
        assert max(Counter(host.requests).values()) == 1
        assert device.new_cdp_session(page).send("Page.getInstallabilityErrors") == {
            "installabilityErrors": []
        }
        board.press("Settings")
        expect(board.button("Install")).to_be_visible()
        board.press("Close")
        board.deal("3456")
        board.play("1122")

    host.stop()
    with playwright.chromium.launch_persistent_context(tmp_path, **launch_options()) as device:
        device.on("request", lambda request: requested.append(request.url))
        board = Board(device.new_page())
        board.page.goto(f"{host.url}?from=home#/play/normal")
        board.wait_until_offline_ready().play("3456")
        board.press("Review")
        expect(board.dialog).to_contain_text("mattered most")
        board.page.goto(f"{host.url}index.html#/puzzle/easy")
        board.says("Only one code")

    assert f"{host.url}python/pyodide.asm.wasm" in requested, "the worker's requests are logged too"
    assert all(url.startswith(host.url) for url in requested)
    assert complaints == []


def test_scripts_are_cached_as_the_host_sent_them_so_that_their_compiled_code_is_kept(visit):
    board = visit().wait_until_offline_ready()
    addresses = board.page.evaluate("""async () => {
        const used = performance.getEntriesByType("resource").map(({name}) => name);
        const both = async (url) => [url, (await caches.match(url))?.url];
        return Promise.all(used.filter((url) => url.includes("/js/")).map(both));
    }""")
    scripts = [re.search(r"/js/([^?]*)", url)[1] for url, _ in addresses]
    assert {"main.js", "worker/main.js"} <= set(scripts)
    assert all(asked == answered for asked, answered in addresses)


def test_the_keyboard_starts_in_the_game(visit):
    expect(visit().page.locator("#tray")).to_be_focused()


def test_the_board_takes_a_guess_while_python_is_still_loading(visit, host):
    def slow(handler):
        body = handler.content()
        handler.reply(body[:4_000_000], "application/wasm", len(body))
        host.released.wait()
        handler.wfile.write(body[4_000_000:])

    host.faults[".wasm"] = slow
    board = visit(wait=False)
    expect(board.page.get_by_text(re.compile(r"Loading [4-6]\d%"))).to_be_visible()
    board.keys(*"1122", "Enter", "Enter")
    board.has_draft("1122")
    host.released.set()
    expect(board.played_rows).to_have_count(1)


@pytest.mark.parametrize(
    ("file", "fault", "reason"),
    [
        ("engine.bin", faults.missing, "engine.bin is missing"),
        (".wasm", faults.cut_short, "was cut short"),
        ("stdlib.bin", faults.html_instead, "stdlib.bin is damaged"),
        ("pyodide.asm.js", faults.html_instead, "pyodide.asm.js"),
        ("worker/main.js", faults.missing, "engine could not be loaded"),
        ("js/main.js", faults.html_instead, "missing or damaged"),
    ],
)
def test_a_failed_start_says_why_and_retry_works(visit, host, file, fault, reason):
    host.faults[file] = fault
    board = visit(wait=False)
    board.says("could not start")
    board.says(reason)
    expect(board.page.get_by_text("Ready offline")).to_be_hidden()
    host.faults.clear()
    with board.page.expect_navigation():
        board.press("Retry")
    board.wait_until_offline_ready().play("1122")


def test_a_stalled_download_times_out_and_keeps_the_draft(visit, host):
    host.faults[".wasm"] = faults.stall_halfway
    board = visit(wait=False, clock=1)
    expect(board.page.get_by_text(re.compile(r"Loading [4-6]\d%"))).to_be_visible()
    board.keys(*"12")
    board.page.clock.run_for(62_000)
    board.says("stalled")
    host.faults.clear()
    board.press("Retry")
    board.wait_until_offline_ready().has_draft("1200")


def test_blocked_webassembly_is_reported(visit, host):
    def forbidding(handler):
        body = handler.content()
        handler.send_response(200)
        handler.send_header("Content-Type", "text/javascript")
        handler.send_header("Content-Security-Policy", "script-src 'self'")
        handler.end_headers()
        handler.wfile.write(body)

    host.faults["worker/main.js"] = forbidding
    visit(wait=False).says("WebAssembly is blocked")


@pytest.mark.parametrize("successes", [0, 1])
def test_webassembly_that_cannot_be_instantiated_is_reported_at_once(visit, host, successes):
    short_of_memory = f"""
        let successes = {successes};
        const {{instantiate}} = WebAssembly;
        WebAssembly.instantiate = (...args) =>
            successes-- > 0 ? instantiate(...args) : Promise.reject(RangeError("No memory"));"""
    host.faults["worker/main.js"] = faults.starting_with(short_of_memory.encode())
    board = visit(wait=False, clock=1)
    board.page.locator("[data-started]").wait_for(state="attached")
    board.page.clock.pause_at(10**6)
    board.says("could not run its engine (RangeError: No memory)")


def test_caches_that_fail_give_way_to_the_network(visit, host):
    failing = b"Cache.prototype.match = CacheStorage.prototype.match = async () => { throw 1 };"
    for script in ("worker/main.js", "service-worker.js"):
        host.faults[script] = faults.starting_with(failing)
    board = visit()
    del host.faults["worker/main.js"]
    board.wait_until_offline_ready().reload()
    board.play("1122")


def test_an_old_browser_is_told_so_plainly(visit):
    board = visit(script="delete Array.prototype.toSorted", wait=False)
    board.says("too old")
    expect(board.button("Retry")).to_be_hidden()


def test_an_install_cut_off_or_incomplete_is_never_called_ready(visit, host):
    host.faults["python.txt"] = faults.html_instead
    host.faults[".wasm"] = faults.wrong_type
    first = visit()
    expect(first.page.get_by_text("Not saved for offline yet")).to_be_visible()
    first.deal("3456")
    first.play("1122")

    host.faults["python.txt"] = faults.hang
    with first.page.context.expect_event("request", lambda request: "python.txt" in request.url):
        second = visit(beside=first)
    second.page.close()
    host.faults.clear()
    host.released.set()
    third = visit(beside=first).wait_until_offline_ready()
    expect(third.played_rows).to_have_count(1)


def test_a_network_that_hangs_does_not_hold_up_the_start(visit, host):
    board = visit().wait_until_offline_ready()
    host.faults[""] = faults.hang
    board.reload()
    board.wait_until_offline_ready().play("1122")


def test_without_a_service_worker_the_game_plays_online(visit):
    board = visit(script="delete Navigator.prototype.serviceWorker")
    expect(board.page.get_by_text("Online only")).to_be_visible()
    board.play("1122")


def test_a_failed_install_is_tried_again_and_a_comment_added_to_the_page_does_no_harm(visit, host):
    host.faults["python.txt"] = faults.missing
    host.faults["/"] = faults.with_a_comment_added
    board = visit()
    expect(board.page.get_by_text("Not saved for offline yet")).to_be_visible()
    del host.faults["python.txt"]
    board.wait_until_offline_ready()
    host.stop()
    board.reload()
    board.play("1122")
