"""Nothing gets out of the sandbox. whole/test_other_browsers.py tries Firefox and WebKit too."""

import pytest
from playwright.sync_api import expect

from support.lab import Lab
from support.reaching_out import HOLDINGS, REFUSED, reaching_out_to


@pytest.mark.offline
def test_a_program_reaches_neither_saved_games_nor_the_offline_copy_nor_the_host(visit, host):
    board = visit().wait_until_offline_ready()
    board.play("1111")
    lab = Lab(board).open("own", "Your own")
    lab.run(reaching_out_to(host), "waiting for you")
    held = board.page.evaluate(HOLDINGS)
    expect(lab.output).to_have_text(REFUSED)
    lab.answer("")
    board.says("The program ran")
    board.press("Run")
    board.says("waiting for you")
    worker = [worker for worker in board.page.workers if worker.url.startswith("blob:")][-1]
    assert {each["status"] for each in worker.evaluate("self.tried")} == {"rejected"}
    assert board.page.evaluate(HOLDINGS) == held
    assert not [path for path in host.requests if "leak" in path]
