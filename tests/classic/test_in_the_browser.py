import re

import pytest
from playwright.sync_api import expect

from codebreaker import LEVELS
from support.fingers import box_of


@pytest.mark.parametrize(
    ("level", "secret"), [("easy", "6543"), ("normal", "6655"), ("hard", "87878")]
)
def test_a_win_and_a_loss_each_show_the_secret_beside_the_guesses(board, level, secret):
    rules = LEVELS[level]
    wrong = [(a + b * 4)[: rules.pegs] for a in "123" for b in "1234"][: rules.rows]
    board.deal(secret, level)
    board.play(wrong[0], secret)
    board.says("You won in 2 guesses")
    expect(board.tile("Wins")).to_have_text("1")
    board.shows_secret(secret)

    board.deal(secret, level)
    expect(board.secret).to_have_accessible_name("Secret: covered")
    board.play(*wrong)
    board.says("No rows are left")
    board.shows_secret(secret)
    expect(board.played_rows.first).to_be_in_viewport()
    assert board.stat("Win rate") == "50%"


def test_a_row_is_labelled_and_drawn_as_dots_then_rings(board):
    board.play("4436")
    row = board.played_rows.first
    expect(row).to_have_accessible_name("Row 1: Green, Green, Yellow, Purple. 2 exact, 1 partial")
    assert row.locator(".marks i").evaluate_all("m => m.map(i => i.className)") == [
        "exact",
        "exact",
        "partial",
        "",
    ]
    counts, headings = row.locator(".answer b"), board.page.locator("#secret-row .words > *")
    expect(counts).to_have_text(["2", "1"])
    expect(headings).to_have_text(["exact", "partial"])
    for count, heading in zip(counts.all(), headings.all(), strict=True):
        column, word = box_of(count), box_of(heading)
        assert column["x"] < word["x"] + word["width"] / 2 < column["x"] + column["width"]
    expect(board.tile("Guess")).to_have_text("2 of 10")


def test_a_repeated_or_unfinished_guess_costs_no_row(board):
    board.play("1122")
    board.keys(*"112", "Enter")
    board.says("Fill every hole")
    board.keys("2", "Enter")
    board.says("row 1")
    expect(board.played_rows).to_have_count(1)


def test_one_peg_is_revealed_after_a_confirmation(board):
    board.press("Reveal a peg", "Cancel")
    expect(board.secret.locator(".cover")).to_have_count(4)
    board.press("Reveal a peg")
    board.confirm("Reveal")
    expect(board.button("Reveal a peg")).to_be_disabled()
    expect(board.secret.locator(".peg")).to_have_count(1)
    assert (board.stat("Played"), board.stat("Reveals used")) == ("1", "1")


def test_new_game_asks_only_before_abandoning_a_counted_game(board):
    board.press("New game")
    board.says("New game.")
    board.deal("3456", guesses=["1111"])
    board.press("New game", "Cancel")
    expect(board.played_rows).to_have_count(1)
    board.press("New game")
    board.confirm("Abandon")
    expect(board.played_rows).to_have_count(0)


def test_each_level_keeps_its_game_draft_and_stats_across_switches_and_reloads(visit):
    board = visit()
    level = board.page.get_by_label("Level")
    board.deal("87654", "hard")
    board.deal("3456")
    board.play("3456")
    board.deal("3456")
    board.play("1122")
    board.keys(*"56")
    board.pick(level, "Hard")
    board.has_draft("00000")
    board.play("11111")
    board.keys("8")
    board.page.go_back()
    board.has_draft("5600")
    board.page.go_forward()
    board.has_draft("80000")

    board = visit(beside=board)
    assert board.page.url.endswith("#/play/hard")
    board.has_draft("80000")
    expect(board.played_rows).to_have_count(1)
    board.pick(board.page.get_by_label("Level"), "Normal")
    board.has_draft("5600")
    assert (board.stat("Played"), board.stat("Won")) == ("2", "1")


def test_an_answer_explains_itself_and_after_the_game_shows_how_each_peg_scored(phone):
    phone.play("4435")
    phone.press("1 Red", "2 Blue", "Delete")
    phone.has_draft("1000", selected=2)
    phone.press("Delete", "Explain the answer in row 1")
    phone.says("2 pegs belong in other holes (partial). The marks do not say which.")
    expect(phone.page.locator("[data-lit]")).to_have_count(0)
    phone.play("3456")
    expect(phone.played_rows.last).to_have_class(re.compile("winning"))
    phone.press("Explain the answer in row 1")
    lit = phone.page.locator("[data-lit]").evaluate_all("(pegs) => pegs.map((p) => p.dataset.lit)")
    assert lit == ["none", "exact", "partial", "partial"]
