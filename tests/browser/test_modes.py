import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

NO_SHARING = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard"


def test_the_computer_asks_refuses_survives_a_reload_and_finds_the_slip(visit):
    board = visit("#/computer/normal", viewport={"width": 1280, "height": 860})
    board.page.get_by_role("radio", name="Steady").check()
    expect(board.tile("Opponent")).to_have_text("Steady")
    board.press("Keep it in my head", "3 exact", "1 partial", "Check")
    board.says("the last peg has no other hole")
    for row in range(2, 6):
        board.keys("0", "0", "Enter")
        expect(board.played_rows).to_have_count(row)
    expect(board.page.get_by_role("radio", name="Guess 5")).to_be_checked()
    board.page.get_by_role("radio", name="Guess 1").check()
    expect(
        board.page.get_by_text("Guess 1 splits 1,296 codes into 13 groups, leaving 256")
    ).to_be_visible()
    board.reload()
    board.keys("0", "0", "Enter")
    board.says("No code fits")
    board.keys(*"4444", "Enter")
    board.says("Row 3 should be 4 exact, 0 partial")
    board.press("0×● 0×○. Mend the answer in row 3", "4 exact", "Check")
    board.says("found your code in 3 guesses")


def test_the_computer_scores_itself_against_a_code_on_the_board(board):
    board.choose_mode("Computer")
    board.press("Set it on the board")
    board.has_draft("0000")
    board.play("1123")
    board.says("found your code in 1 guess")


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
        re.compile("15 March 2027.*●●●●", re.S)
    )

    rome.play(secret)
    rome.press("Share")
    rome.says("Copied")
    assert "1/10, with no aids" in rome.page.evaluate("navigator.clipboard.readText()")


def test_an_untouched_daily_turns_to_the_new_day_by_itself(visit):
    board = visit("#/daily/easy", clock=datetime(2027, 3, 15, 23, 0), wait=False)
    expect(board.page.get_by_role("heading", level=1)).to_contain_text("15 Mar")
    board.page.clock.fast_forward("08:00:00")
    expect(board.page.get_by_role("heading", level=1)).to_contain_text("16 Mar")
    board.press("Calendar", "15 March 2027: not played")
    board.says("An earlier day")
    board.page.get_by_label("Level").select_option("hard")
    expect(board.page).to_have_url(re.compile("daily/hard/2027-03-15$"))


def test_a_puzzle_names_the_row_that_a_wrong_attempt_contradicts(board):
    board.go("puzzle/easy")
    board.page.get_by_label("Grade").select_option("fiendish")
    board.says("New game")
    board.press("Copy row 1", "Check")
    board.says("cannot be the secret: row 1")
    board.play(board.secret_of("puzzle/easy"))
    expect(board.tile("Solved")).to_have_text("1 of 3")


def test_a_challenge_is_set_handed_over_and_joined_by_its_short_code(board):
    board.play("1122")
    board.choose_mode("With a friend")
    board.press("Send a secret")
    board.says("Choose a secret")
    board.keys(*"6611", "Enter")
    expect(board.dialog.get_by_label("Text to share")).to_have_value(re.compile("#/shared/"))
    expect(board.dialog.get_by_role("img", name="QR code")).to_be_visible()
    code = board.page.locator("#share-code").inner_text()
    board.press("Play on this device")
    board.says("Find the covered code")
    board.has_draft("0000")
    board.play("1234")

    board.choose_mode("Classic")
    expect(board.played_rows).to_have_accessible_name(re.compile("Red, Red, Blue, Blue"))
    board.page.get_by_role("button", name="More ways to play").click()
    expect(board.dialog.get_by_role("button", name=code)).to_be_visible()
    field = board.page.get_by_label("Have a challenge code?")
    field.fill(code[:-1])
    field.press("Enter")
    expect(board.dialog).to_contain_text("wrong length")
    field.fill(code.lower().replace("-", " "))
    field.press("Enter")
    expect(board.tile("Code")).to_have_text(code)
    board.play("6611")
    board.says("You won in 2")
    board.go(f"shared/{code}).")
    expect(board.secret).to_have_accessible_name("Secret: covered")
    board.press("Play it again")
    board.says("New game")
    board.play("6611")


def test_a_mangled_link_is_explained_over_the_game_in_progress(board):
    board.play("1122")
    for route, cause in (
        ("shared/C3RT-CGD2", "wrong or missing"),
        ("<img src=x>", "does not lead"),
        ("play/%", "no level"),
    ):
        board.go(route)
        board.says(cause)
        expect(board.played_rows).to_have_count(1)
        assert board.page.url.endswith("#/play/normal")


def test_an_impossible_custom_board_is_explained_and_a_devious_one_has_no_reveal(board):
    board.choose_mode("Custom")
    board.press("Change the board")
    board.dialog.get_by_label("Pegs").select_option("3")
    board.dialog.get_by_label("Colours").select_option("2")
    board.dialog.get_by_label("Repeats").uncheck()
    board.press("Start")
    expect(board.dialog).to_contain_text("3 pegs need at least 3 colours")
    board.dialog.get_by_label("Repeats").check()
    board.dialog.get_by_label("Devious").check()
    board.press("Start")
    expect(board.tile("Board")).to_have_text("3 × 2")
    expect(board.button("Reveal a peg")).to_be_hidden()


def test_bulls_and_cows_is_played_with_the_two_last_colours(board):
    board.go("custom")
    board.press("Change the board", "Bulls and Cows", "Start")
    expect(board.page.get_by_role("heading", level=1)).to_contain_text("Bulls and Cows")
    board.keys("0", "9", "ArrowDown")
    board.has_draft("A9A0")
    board.go("play/normal")
    board.keys("a", "9")
    board.has_draft("0000")
    board.go("custom")
    board.keys("ArrowRight")
    board.press("A Teal", "Check")
    board.says("Row 1: Teal, Pink, Teal, Teal")
    board.play(board.secret_of("custom").lower())
    board.says("You won in 2")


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
    board.press("Stats")
    expect(board.dialog).to_contain_text("Days won")
    calls = board.page.evaluate(
        "delete navigator.share; delete navigator.clipboard.writeText; calls"
    )
    assert calls == ["share", "copy"][: 1 + copied]
    assert ("Copied" in board.page.locator("#message").text_content()) == copied
    expect(board.page.locator("#share")).to_be_hidden()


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


def test_a_secret_for_a_friend_and_its_code_outlast_the_dialog(board):
    board.go("challenge/normal")
    board.keys(*"1234", "Enter")
    expect(board.dialog).to_contain_text("C3RT-CGD1")
    board.page.mouse.click(3, 3)
    expect(board.dialog).to_have_count(0)
    board.has_draft("1234")
    board.says("C3RT-CGD1")


def test_correcting_one_count_of_an_answer_keeps_the_other(board):
    board.go("analyse/normal/1122-1-1")
    board.press("1×● 1×○. Mend the answer in row 1", "2 partial")
    expect(board.button("1 exact")).to_have_attribute("aria-pressed", "true")
    board.press("Check")
    expect(board.played_rows).to_contain_text(["1 exact, 2 partial"])


def test_the_countdown_to_the_next_daily_code_ticks(visit):
    board = visit("#/daily/easy", clock=datetime(2027, 3, 15, 20), wait=False)
    expect(board.page).to_have_title(re.compile("15 Mar"))
    board.play(board.secret_of("daily/easy/2027-03-15"))
    expect(board.page.get_by_text("Next code in")).to_be_visible()
    board.page.clock.fast_forward("02:30:00")
    expect(board.page.get_by_text("Next code in 1 h")).to_be_visible()
