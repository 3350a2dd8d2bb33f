"""Whoever is to guess never gets to see the secret."""

import pytest
from playwright.sync_api import expect

from support.fingers import box_of

PEGS_IN_SIGHT = """() => [...document.querySelectorAll("#game :is(.board, .beside) .peg")]
    .filter((peg) => peg.checkVisibility({visibilityProperty: true})).length"""


def set_a_secret(board):
    board.choose_mode("With a friend")
    board.choose("Send a secret")
    board.says("Choose a secret")
    board.keys(*"3456", "Enter")


def share_a_win(board):
    board.choose_mode("Classic")
    board.play("3456")
    board.press("Share")


@pytest.mark.parametrize("offer", [set_a_secret, share_a_win])
def test_not_behind_the_sheet_and_not_by_going_back(phone, offer):
    offer(phone)
    expect(phone.dialog.get_by_role("img", name="QR code")).to_be_visible()
    assert phone.page.evaluate(PEGS_IN_SIGHT) == 0
    phone.press("Play on this device")
    phone.says("Find the secret")
    phone.page.go_back()
    expect(phone.page.get_by_role("heading", level=1)).not_to_have_text("Challenge")
    expect(phone.page.locator(".awaiting")).to_have_count(0)
    assert phone.page.evaluate(PEGS_IN_SIGHT) == 0
    phone.go("play/normal")
    assert phone.page.evaluate(PEGS_IN_SIGHT) == 0


def test_not_when_send_a_secret_is_next_opened(visit):
    board = visit()
    set_a_secret(board)
    board.press("Close")
    board.has_draft("0000")
    board.reload()
    board.has_draft("0000")


def test_a_score_to_beat_puts_the_link_first_and_says_that_the_code_lacks_it(phone):
    share_a_win(phone)
    code, link = (
        phone.dialog.locator("#share-code-line"),
        phone.dialog.get_by_label("Text to share"),
    )
    expect(code).to_contain_text("only the link has your score")
    assert box_of(code)["y"] > box_of(link)["y"]
    phone.press("Close")
    set_a_secret(phone)
    expect(code).not_to_contain_text("score")
    expect(code).to_be_visible()
    assert box_of(code)["y"] < box_of(link)["y"]
