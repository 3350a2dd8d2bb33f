from playwright.sync_api import expect


def test_giving_up_and_resetting_the_stats(board):
    board.play("1122")
    board.press("Give up")
    board.confirm("Give up")
    board.says("The secret was Yellow, Green, Orange, Purple")
    board.press("Stats", "Reset stats", "Cancel")
    stats = board.page.get_by_role("dialog", name="Stats")
    expect(board.tile("Played", stats)).to_have_text("1")
    board.press("Reset stats")
    board.confirm("Reset")
    expect(board.tile("Played", stats)).to_have_text("0")
