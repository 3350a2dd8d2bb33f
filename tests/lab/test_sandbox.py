"""Nothing gets out of the sandbox. whole/test_other_browsers.py tries Firefox and WebKit too."""

import pytest
from playwright.sync_api import expect

from support.lab import Lab
from support.reaching_out import HOLDINGS, REFUSED, reaching_out_to


def holdings(board):
    """But for the exercise's own records, which the lab writes while a program runs."""
    stored, cached = board.page.evaluate(HOLDINGS)
    return {key: text for key, text in stored.items() if not key.endswith("/own")}, cached


@pytest.mark.offline
def test_a_program_reaches_neither_saved_games_nor_the_offline_copy_nor_the_host(visit, host):
    board = visit().wait_until_offline_ready()
    board.play("1111")
    lab = Lab(board).open("own", "Your own")
    held = holdings(board)
    lab.run(reaching_out_to(host), "waiting for you")
    expect(lab.output).to_have_text(REFUSED)
    lab.answer("")
    board.says("The program ran")
    board.press("Run")
    board.says("waiting for you")
    worker = [worker for worker in board.page.workers if worker.url.startswith("blob:")][-1]
    assert {each["status"] for each in worker.evaluate("self.tried")} == {"rejected"}
    assert holdings(board) == held
    assert "1111" in held[0]["code-breaker:/:game/play/normal"]
    assert not [path for path in host.requests if "leak" in path]
