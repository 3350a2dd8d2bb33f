import re

from playwright.sync_api import expect


def follow(board, name):
    board.aim_at(board.page.get_by_role("link", name=name).first)


def test_the_home_leads_to_a_game_to_carry_on_and_is_not_where_the_app_reopens(visit):
    board = visit()
    board.play("1111")
    board.press("Home")
    follow(board, "Today’s puzzle")
    board.says("Only one code fits")
    board.press("Home")
    follow(board, "Classic, Normal")
    expect(board.played_rows).to_have_count(1)
    board.press("Home")
    expect(board.page).to_have_url(re.compile("#/home$"))
    expect(board.page.get_by_role("link", name="Today’s Normal")).to_be_visible()
    expect(visit(beside=board).played_rows).to_have_count(1)
    board.press("Back to the game")
    expect(board.page).to_have_url(re.compile("#/play/normal$"))


def test_a_mistake_in_a_game_is_offered_as_a_lesson_on_the_home_and_the_path(phone):
    phone.play("1122", "1211", "3456")
    phone.press("Home")
    expect(phone.page.get_by_role("link", name="You missed this in your last game")).to_be_visible()
    follow(phone, "Your path")
    expect(phone.page.locator("[aria-current=step]")).to_contain_text("Exact pegs")
    follow(phone, "Practise “Nothing scored”")
    phone.press("My turn")
    phone.says("In your game")
    phone.press("Cross out Red", "Cross out Blue", "Check")
    phone.says("Right!")
