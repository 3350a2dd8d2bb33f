import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

NO_SHARING = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard"


def test_the_daily_code_is_the_same_in_new_york_and_rome_and_outlasts_midnight(visit):
    # 23:30 in New York, and 00:30 in Rome, on the 15th.
    york = visit(
        "#/daily/normal",
        timezone_id="America/New_York",
        clock=datetime(2027, 3, 16, 3, 30, tzinfo=UTC),
        script=NO_SHARING,
        wait=False,
    )
    rome = visit(
        "#/daily/normal",
        timezone_id="Europe/Rome",
        clock=datetime(2027, 3, 14, 23, 30, tzinfo=UTC),
        wait=False,
        permissions=["clipboard-read", "clipboard-write"],
    )
    for board in (york, rome):
        expect(board.page.get_by_role("heading", level=1)).to_contain_text("15 Mar")
    secret = york.secret_of("daily/normal/2027-03-15")
    assert secret == rome.secret_of("daily/normal/2027-03-15")

    york.play("1111")
    york.page.clock.set_system_time(datetime(2027, 3, 16, 4, 30, tzinfo=UTC))
    york.play(secret)
    expect(york.tile("Streak")).to_have_text("1")
    york.press("Share")
    expect(york.page.get_by_label("Text to share")).to_have_value(
        re.compile("15 March 2027.*⚫⚫⚫⚫", re.S)
    )

    rome.play(secret)
    rome.press("Share", "Copy")
    expect(rome.dialog).to_contain_text("Copied")
    assert "1/10, with no help" in rome.page.evaluate("navigator.clipboard.readText()")


def test_an_untouched_daily_turns_to_the_new_day_by_itself(visit):
    board = visit("#/daily/easy", clock=datetime(2027, 3, 15, 23, 0), wait=False)
    expect(board.page.get_by_role("heading", level=1)).to_contain_text("15 Mar")
    board.page.clock.fast_forward("08:00:00")
    expect(board.page.get_by_role("heading", level=1)).to_contain_text("16 Mar")
    board.press("Calendar", "15 March 2027")
    board.choose("The code")
    board.says("An earlier day")
    board.pick(board.page.get_by_label("Level"), "Hard")
    expect(board.page).to_have_url(re.compile("daily/hard/2027-03-15$"))


def test_an_installed_app_that_wakes_after_midnight_shows_the_new_code(visit):
    installed = "Object.defineProperty(navigator, 'standalone', {value: true})"
    board = visit("#/daily/easy", script=installed, clock=datetime(2027, 3, 15, 22), wait=False)
    expect(board.page).to_have_title(re.compile("15 Mar"))
    # Asleep, its timers do not run.
    board.page.clock.pause_at(datetime(2027, 3, 15, 23))
    board.page.clock.set_system_time(datetime(2027, 3, 16, 7))
    board.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    board.page.clock.run_for(10)
    expect(board.page).to_have_title(re.compile("16 Mar"))


def test_the_code_leads_to_the_puzzle_and_that_to_a_countdown_that_ticks(visit):
    board = visit("#/daily/easy", clock=datetime(2027, 3, 15, 20), wait=False)
    expect(board.page).to_have_title(re.compile("15 Mar"))
    board.play(board.secret_of("daily/easy/2027-03-15"))
    board.press("Solve today’s puzzle")
    board.says("Only one code fits")
    board.play(board.secret_of("dailypuzzle/2027-03-15"))
    expect(board.page.locator("#tomorrow")).to_be_visible()
    board.page.clock.fast_forward("02:30:00")
    expect(board.page.locator("#tomorrow")).to_contain_text("Next code and puzzle in 1 h")


@pytest.mark.parametrize(("error", "copied"), [("NotAllowedError", True), ("AbortError", False)])
def test_a_share_sheet_that_refuses_gives_way_to_copying_but_one_cancelled_does_not(
    board, error, copied
):
    board.go("daily/easy/2026-03-15")
    board.play(board.secret_of("daily/easy/2026-03-15"))
    board.page.evaluate(
        """(error) => {
            window.calls = [];
            navigator.share = async () => {
                calls.push("share");
                throw new DOMException("", error);
            };
            navigator.clipboard.writeText = async () => { calls.push("copy") };
        }""",
        error,
    )
    board.press("Share")
    board.aim_at(board.dialog.get_by_role("button", name="Share"))
    calls = board.page.evaluate(
        "delete navigator.share; delete navigator.clipboard.writeText; calls"
    )
    assert calls == ["share", "copy"][: 1 + copied]
    assert ("Copied" in board.dialog.inner_text()) == copied
