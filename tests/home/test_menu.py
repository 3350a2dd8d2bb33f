from support.device import Device


def test_the_menu_lists_a_game_with_rows_or_notes_and_not_one_only_looked_at():
    device = Device()
    for route in ("play/easy", "play/normal", "play/hard"):
        device.open(route)
    device.check("11111")
    device.open("play/easy")
    device.press("cross", colour="1")
    assert {game["title"]: game["detail"] for game in device.send("unfinished")["unfinished"]} == {
        "Classic, Hard": "1 guess made",
        "Classic, Easy": "Begun",
    }
