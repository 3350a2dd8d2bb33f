import json

from codebreaker.app.path import routes
from support.device import Device, win_on
from tools import ROOT


def test_the_home_lists_a_game_with_rows_or_notes_and_not_one_only_looked_at():
    device = Device()
    for route in ("play/easy", "play/normal", "play/hard"):
        device.open(route)
    device.check("11111")
    device.open("play/easy")
    device.press("cross", colour="1")
    assert {game["title"]: game["detail"] for game in device.home()["unfinished"]} == {
        "Classic, Hard": "1 guess made",
        "Classic, Easy": "Begun",
    }


def test_the_home_lists_a_daily_puzzle_once_although_its_name_begins_as_the_dailys_does():
    device = Device()
    device.open("dailypuzzle")
    device.press("cross", colour="1")
    assert [game["route"] for game in device.home()["unfinished"]] == ["dailypuzzle/2027-03-15"]


def test_the_bare_address_still_opens_the_game_last_played():
    device = Device()
    for route in ("play/hard", "home", "path"):
        assert device.open(route)["view"]["address"] == route
    assert device.open("")["view"]["address"] == "play/hard"


def test_today_shows_the_week_of_the_longest_streak_and_one_game_to_play_next():
    device = Device()
    for day in (14, 15, 16):
        win_on(device, f"2027-03-{day}", "daily/hard")
    win_on(device, "2027-03-17", "daily/easy")

    def next_games():
        return [
            game["spoken"] for game in device.home()["today"]["games"] if game["state"] == "next"
        ]

    today = device.home()["today"]
    assert today["streak"] == "Hard: 3-day streak"
    assert [day["is_won"] for day in today["week"]] == [True, True, *[False] * 5]
    assert [day["name"] for day in today["week"] if day["is_today"]] == ["Wed"]
    assert today["games"][0]["spoken"] == "Today’s Easy: won in 1 guess"
    for spoken, route in (
        ("Today’s Hard", "daily/hard"),
        ("Today’s Normal", "daily/normal"),
        ("Today’s puzzle", "dailypuzzle"),
    ):
        assert next_games() == [spoken]
        win_on(device, "2027-03-17", route)
    assert next_games() == []


def test_every_stop_opens_and_none_is_locked():
    device = Device()
    stops = device.stops()
    assert len(stops) == len(routes()) == 30
    assert device.home()["next_label"] == "Next: Exact pegs"
    for stop in stops.values():
        assert "message" not in device.open(stop["route"])
        assert stop["route"].startswith(device.view["address"])


def test_a_releases_lessons_and_rungs_are_on_the_path():
    place = json.loads(json.loads((ROOT / "tests/frozen/records-3.json").read_bytes())["lessons"])
    device = Device(saved={"lessons": json.dumps(place | {"done": ["exact_pegs", "add_up"]})})
    result = {"v": 1, "mode": "puzzle", "level": "easy", "grade": "gentle", "end": "won"}
    for n in range(3):
        figures = {"guesses": 1, "reveals": 0, "hints": int(not n)}
        device.saved[f"result/old-{n}"] = json.dumps(result | figures)
    done = {title: stop["stars"] for title, stop in device.stops().items() if stop["is_done"]}
    assert done == {"Exact pegs": None, "Gentle puzzles on Easy": 2, "Add up": None}
