import json

from playwright.sync_api import expect

from support.device import Device


def test_with_storage_switched_off_the_game_plays_on_and_can_be_exported(visit):
    board = visit(
        script="Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})"
    )
    board.says("Not saving")
    board.play("1122")
    board.press("Settings")
    with board.page.expect_download() as download:
        board.press("Export")
    saved = json.loads(download.value.path().read_bytes())["records"]
    assert saved["game/play/normal"]["moves"] == [{"check": "1122"}]


def test_with_storage_full_the_game_plays_on_and_catches_up_when_there_is_room(visit):
    board = visit()
    board.deal("3456")
    board.play("1122")
    board.fill_storage()
    board.play("3344")
    board.says("Not saving")
    board.free_storage()
    board.play("5566")
    expect(board.status).not_to_contain_text("Not saving")
    board.reload()
    expect(board.played_rows).to_have_count(3)


def test_play_that_could_not_be_saved_never_replaces_what_another_tab_has_saved_since(visit):
    one = visit()
    one.deal("3456")
    one.play("1111")
    one.fill_storage()
    one.play("2222")
    two = visit(beside=one)
    two.free_storage()
    two.play("3333")
    one.says("shows what another tab saved")
    expect(one.status).not_to_contain_text("Not saving")
    one.page.bring_to_front()
    one.play("4444")
    moves = json.loads(two.stored("game/play/normal"))["moves"]
    assert [move["check"] for move in moves] == ["1111", "3333", "4444"]


def test_damaged_and_newer_records_are_reported_and_left_alone(visit):
    board = visit()
    bad = {
        "game/play/normal": '{"v":1,"id',
        "settings": '{"v":0}',
        "ui/views": "{",
        "ui/draft/play/normal": "7",
    }
    board.page.goto(board.page.url.partition("#")[0] + "manifest.json")
    for key, text in bad.items():
        board.store(key, text)
    board = visit(beside=board)
    board.says("saved here is damaged")
    board.play("1122")
    board.turn_on("Symbols")
    board.reload()
    expect(board.colour(1).locator("svg")).to_be_visible()
    expect(board.played_rows).to_have_count(1)
    assert {key: board.stored(key) for key in bad} == bad


def test_two_tabs_show_the_same_rows_and_a_win_counts_once(visit):
    one = visit()
    one.deal("3456")
    two = visit(beside=one)
    one.play("1122")
    expect(two.played_rows).to_have_count(1)
    for tab in (one, two):
        tab.keys(*"3456")
    for tab in (one, two):
        # By script: the other tab's win may have taken the button away already.
        tab.page.evaluate("document.querySelector('#submit').click()")
    for tab in (one, two):
        tab.says("You won in 2")
        assert (tab.stat("Played"), tab.stat("Won")) == ("1", "1")


def test_saving_still_works_after_fifty_thousand_games(board):
    won = {
        "mode": "play",
        "level": "normal",
        "grade": "",
        "end": "won",
        "guesses": 4,
        "reveals": 0,
        "hints": 0,
    }
    pack = {"v": 1, "groups": [{**won, "ids": " ".join(f"{n:012x}" for n in range(50_000))}]}
    board.press("Settings")
    board.import_file(Device(saved={"pack/old": json.dumps(pack)}).export().encode())
    expect(board.dialog).to_contain_text("Added 50,000 results")
    board.press("Close")
    board.play("3456")
    expect(board.tile("Wins")).to_have_text("50,001")
    assert '"check":"3456"' in board.stored("game/play/normal")
    expect(board.status).not_to_contain_text("Not saving")


def test_a_tab_that_meets_a_newer_record_stops_and_offers_reload(visit):
    board = visit()
    board.deal("3456", guesses=["1122"])
    readable = board.stored("game/play/normal")
    board.store("game/play/normal", '{"v":99}')
    board.keys(*"3344", "Enter")
    board.says("saved by a newer version")
    assert (board.stored("game/play/normal"), board.stored("game/play/normal~")) == (
        '{"v":99}',
        None,
    )
    board.store("game/play/normal", readable)
    board.restarting(lambda: board.press("Reload"))
    board.has_draft("3344")
