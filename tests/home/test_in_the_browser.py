import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from support.calendar import TODAY, starting_at


def follow(board, name):
    board.aim_at(board.page.get_by_role("link", name=name).first)


def test_the_home_leads_to_a_game_to_carry_on_and_is_not_where_the_app_reopens(visit):
    board = visit()
    board.play("1111")
    board.press("Home")
    follow(board, "Today’s puzzle")
    board.says("Only one code fits")
    board.press("Home")
    follow(board, "Carry on: Normal")
    expect(board.played_rows).to_have_count(1)
    board.press("Home")
    expect(board.page).to_have_url(re.compile("#/home$"))
    expect(board.page.get_by_role("link", name="Play today’s code")).to_be_visible()
    expect(visit(beside=board).played_rows).to_have_count(1)
    board.press("Back to the game")
    expect(board.page).to_have_url(re.compile("#/play/normal$"))


def test_a_mistake_in_a_game_is_offered_as_a_lesson_on_the_home_and_the_path(phone):
    phone.play("1122", "1211", "3456")
    phone.press("Home")
    expect(phone.page.get_by_role("link", name="You missed this in your last game")).to_be_visible()
    follow(phone, "Learn")
    expect(phone.page.locator("[aria-current=step]")).to_contain_text("Nothing scored")
    follow(phone, "Practise “Nothing scored”")
    phone.press("My turn")
    phone.says("In your game")
    phone.press("Cross out Red", "Cross out Blue", "Check")
    phone.says("Right!")


NO_ENGINE = "window.Worker = class extends EventTarget { postMessage() {} terminate() {} }"


def win_and_leave(visit):
    board = visit("#/daily/hard")
    board.play(board.secret_of("daily/hard/2027-03-15"))
    board.page.wait_for_function("() => localStorage['code-breaker:/@mornings']")
    return board


def test_a_new_day_opens_the_true_home_and_its_code_without_waiting_for_the_engine(visit):
    tomorrow = starting_at(TODAY + timedelta(days=1))
    board = visit(beside=win_and_leave(visit), script=f"{tomorrow}; {NO_ENGINE}", wait=False)
    expect(board.page.locator("#streak")).to_have_text("1-day streak")
    expect(board.page.locator("#week [aria-current]")).to_contain_text("16 March")
    follow(board, "Play today’s code")
    expect(board.page.get_by_role("heading", level=1)).to_have_text("Daily, 16 Mar")
    board.keys(*"12345")
    board.has_draft("12345")


def test_a_guess_made_on_the_prepared_board_is_played(visit):
    tomorrow = starting_at(TODAY + timedelta(days=1))
    board = visit(beside=win_and_leave(visit), script=tomorrow, wait=False)
    follow(board, "Play today’s code")
    expect(board.hole(5)).to_be_visible()
    board.play("11223")


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_finished_game_left_open_gives_way_to_the_home_the_next_day(visit, is_reloaded):
    board = win_and_leave(visit)
    if is_reloaded:
        board.page.context.add_init_script(starting_at(TODAY + timedelta(days=1)))
        board.reload()
    else:
        board.wake_at(TODAY + timedelta(days=1))
    expect(board.page).to_have_url(re.compile("#/home$"))
    board.pick(board.page.get_by_role("combobox", name="Today’s code"), "Easy")
    expect(board.page).to_have_url(re.compile("#/daily/easy$"))
