import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.offline

# Lets a test reach the worker, and hold back its replies.
SPY = """
    const RealWorker = Worker;
    window.held = null;
    window.Worker = class extends RealWorker {
        constructor(...args) { super(...args); window.worker = this; }
        addEventListener(kind, handler) {
            super.addEventListener(kind, (event) =>
                held && event.data?.job ? held.push(() => handler(event)) : handler(event));
        }
    };
"""


def test_a_dead_worker_restarts_by_itself_and_the_move_goes_through(visit):
    board = visit(script=SPY, clock=1, wait=False).wait_until_offline_ready()
    board.deal("3456")
    board.play("1122")
    board.page.evaluate("worker.terminate()")
    board.keys(*"3344", "Enter")
    board.page.clock.run_for(8000)
    expect(board.played_rows).to_have_count(2)

    board.page.evaluate("worker.dispatchEvent(new Event('error'))")
    board.play("3456")
    board.says("You won in 3")


def test_a_reply_that_comes_after_a_new_game_began_is_dropped(visit):
    board = visit(script=SPY)
    board.deal("3456", guesses=["1122"])
    board.page.evaluate("held = []")
    board.press("Hint")
    board.page.evaluate(
        "async () => { while (!held.length) await new Promise(requestAnimationFrame) }"
    )
    board.page.evaluate("window.late = held[0]; held = null")
    board.press("New game")
    board.confirm("Abandon")
    board.says("New game")
    board.page.evaluate("late()")
    assert board.stat("Hints used") == "0"
    board.says("New game")
    expect(board.played_rows).to_have_count(0)
