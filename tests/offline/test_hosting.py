import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.offline


def test_a_plain_server_at_a_sub_path(visit, site):
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    with subprocess.Popen(
        command, cwd=site.parent, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            address = re.search(r"http://\S+/", server.stdout.readline())[0]
            board = visit(f"{address}{site.name}/").wait_until_offline_ready()
        finally:
            server.terminate()
    board.reload()
    board.play("1122")


def test_two_copies_and_another_app_share_an_origin_without_touching(visit, host, site):
    host.mounts["/beta/"] = site
    stranger = "localStorage.theirs = 'kept';"
    stranger += "caches.open('theirs').then((c) => c.put('/x', new Response()))"
    main = visit(script=stranger).wait_until_offline_ready()
    main.deal("3456")
    main.play("3456")
    beta = visit("beta/", beside=main).wait_until_offline_ready()
    expect(beta.played_rows).to_have_count(0)
    beta.press("Stats", "Reset stats")
    beta.confirm("Reset")
    expect(beta.page.get_by_text("have been reset")).to_be_visible()

    host.stop()
    beta.reload()
    assert main.stat("Won") == "1"
    assert beta.page.evaluate(
        "async () => [localStorage.theirs, !!(await caches.match('/x'))]"
    ) == ["kept", True]


def test_another_app_on_the_same_local_port_is_not_hidden(visit, host, tmp_path):
    board = visit().wait_until_offline_ready()
    board.play("1111")
    (tmp_path / "js").mkdir()
    (tmp_path / "js/main.js").write_text("document.body.append('Another app')")
    (tmp_path / "index.html").write_text("<body><script src='js/main.js'></script>")
    ours, host.mounts["/"] = host.mounts["/"], tmp_path
    board.page.reload(wait_until="commit")
    expect(board.page.get_by_text("Another app")).to_be_visible()
    host.mounts["/"] = ours
    board.reload()
    expect(board.played_rows).to_have_count(1)
