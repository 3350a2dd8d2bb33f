import shutil

import pytest
from playwright.sync_api import expect

from support import host as faults
from tools import ROOT
from tools.build import build_site

pytestmark = pytest.mark.offline

EVICT = """async (name) => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const key of await cache.keys()) if (key.url.includes(name)) await cache.delete(key);
}"""
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing") await new Promise((r) => (worker.onstatechange = r));
}"""


@pytest.fixture(scope="session")
def newer_site(tmp_path_factory):
    """The same site with one script changed, so that it says which version is running."""
    folder = tmp_path_factory.mktemp("newer")
    shutil.copytree(ROOT / "web", folder / "web")
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    with (folder / "web/js/main.js").open("a") as script:
        script.write("window.isNewer = true;\n")
    return build_site(folder / "site", folder / "web")


@pytest.fixture
def installed(visit):
    board = visit().wait_until_offline_ready()
    board.deal("3456")
    board.play("3456")
    board.deal("3456")
    board.play("1122")
    board.keys("5")
    return board


def is_intact_and_newer(board):
    board.wait_until_offline_ready().has_draft("5000")
    expect(board.played_rows).to_have_count(1)
    assert board.stat("Won") == "1"
    return board.page.evaluate("!!window.isNewer")


def accept(board, offer):
    with board.page.expect_navigation():
        board.press(offer)


def test_an_update_is_small_offered_not_forced_and_can_be_rolled_back(
    installed, visit, host, site, newer_site
):
    old_tab = visit(beside=installed).wait_until_offline_ready()
    host.mounts["/"] = newer_site
    host.requests.clear()
    installed.page.evaluate(LOOK_FOR_UPDATE)
    installed.says("A new version is ready")
    assert set(host.requests) == {"/service-worker.js", "/", "/js/main.js"}
    assert not is_intact_and_newer(installed)

    accept(installed, "Update")
    assert is_intact_and_newer(installed)
    old_tab.says("has been updated")
    assert not is_intact_and_newer(old_tab)
    old_tab.page.close()

    host.mounts["/"] = site
    installed.page.evaluate(LOOK_FOR_UPDATE)
    accept(installed, "Update")
    assert not is_intact_and_newer(installed)


def test_an_update_does_not_promise_to_keep_what_is_not_saved(installed, host, newer_site):
    host.mounts["/"] = newer_site
    installed.page.evaluate(LOOK_FOR_UPDATE)
    installed.says("Your games will be kept")
    installed.fill_storage()
    installed.play("6655")
    installed.says("some of your play is not saved")
    expect(installed.status).not_to_contain_text("will be kept")
    installed.press("Update")
    expect(installed.dialog).to_contain_text("Lose what is not saved?")
    installed.confirm("Cancel")
    installed.free_storage()
    installed.aim_at(installed.hole(1))
    installed.play("5566")
    installed.says("Your games will be kept")


def test_a_half_uploaded_site_is_not_installed_until_it_is_whole(installed, host, site, newer_site):
    host.mounts["/"] = newer_site
    host.faults["js/main.js"] = lambda h: h.reply(
        (site / "js/main.js").read_bytes(), "text/javascript"
    )
    installed.page.evaluate(LOOK_FOR_UPDATE)
    installed.reload()
    assert not is_intact_and_newer(installed)
    installed.page.evaluate(LOOK_FOR_UPDATE)
    expect(installed.button("Update")).to_be_hidden()
    host.faults.clear()
    installed.page.evaluate(LOOK_FOR_UPDATE)
    installed.says("A new version is ready")


def test_evicted_files_are_fetched_again_or_give_way_to_the_hosts_version(
    installed, host, newer_site
):
    for name in (".wasm", "js/main.js", "python.txt"):
        installed.page.evaluate(EVICT, name)
    installed.reload()
    assert not is_intact_and_newer(installed)

    installed.page.evaluate(EVICT, "index.html")
    installed.page.context.new_cdp_session(installed.page).send("Network.clearBrowserCache")
    host.faults[""] = faults.missing
    installed.page.reload()
    expect(installed.page.get_by_text("Connect and reload")).to_be_visible()
    host.faults.clear()
    host.mounts["/"] = newer_site
    installed.page.reload(wait_until="commit")
    assert is_intact_and_newer(installed)
