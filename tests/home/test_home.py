import json

from codebreaker.app.path import routes
from support.device import Device
from tools import ROOT


def test_the_home_lists_a_game_with_rows_or_notes_and_not_one_only_looked_at():
    device = Device()
    for route in ("play/easy", "play/normal", "play/hard"):
        device.open(route)
    device.check("11111")
    device.open("play/easy")
    device.press("cross", colour="1")
    assert device.card("Classic")["detail"] == "Carry on: Easy, guess 1 of 10"
    assert {game["title"]: game["detail"] for game in device.home()["unfinished"]} == {
        "Classic, Hard": "1 guess made"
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


def test_each_card_shows_where_the_player_stands_and_never_opens_on_a_finished_game():
    device = Device()
    device.deal("3456")
    device.win()
    device.open("puzzle")
    device.press("give_up")
    classic, puzzles, learn = device.home()["cards"]
    assert (classic["detail"], learn["figure"]) == ("Normal, 1 win", "3 of 30")
    assert puzzles["detail"] == f"Rating {puzzles['curve']['values'][-1]}" != "Rating 800"
    for card, address in ((classic, "play/normal"), (puzzles, "puzzle")):
        view = device.open(card["route"])["view"]
        assert (view["address"], view["outcome"]) == (address, "")


def test_every_stop_opens_and_none_is_locked():
    device = Device()
    stops = device.stops()
    assert len(stops) == len(routes()) == 30
    assert device.card("Learn")["detail"] == "Next: Exact pegs"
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
