from datetime import date, timedelta

import pytest

from codebreaker import LEVELS
from codebreaker.store import records
from support.device import Device, win_on


def test_a_streak_grows_survives_until_tomorrow_and_breaks():
    device = Device()
    for day in ("2027-02-27", "2027-02-28", "2027-03-01"):
        win_on(device, day)
    assert device.tile("Streak") == "3"
    for day, streak in (("2027-03-02", "3"), ("2027-03-03", "0")):
        device.today = day
        assert device.stats(section="daily")["Streak"] == streak


def test_there_is_one_attempt_even_after_giving_up_at_once():
    device = Device()
    win_on(device, "2027-03-14")
    device.today = "2027-03-15"
    device.open("daily/normal")
    device.press("give_up")
    assert device.press("new")["refused"]
    assert device.open("daily/normal")["view"]["outcome"] == "lost"
    assert device.tile("Streak") == "1", "the puzzle can still keep it"
    device.today = "2027-03-16"
    assert device.home()["today"]["streak"] == ""


def test_a_game_finished_after_midnight_belongs_to_the_day_it_began():
    device = Device(today="2027-03-15")
    device.open("daily/normal")
    device.check("1111")
    device.today = "2027-03-16"
    assert "yesterday" in device.open("daily/normal")["view"]["note"]
    assert "15 Mar" in device.win()["view"]["title"]
    win_on(device, "2027-03-16")
    assert (device.view["title"], device.tile("Streak")) == ("Daily, 16 Mar", "2")


def test_earlier_days_cannot_mend_a_streak_and_later_ones_are_not_out():
    device = Device(today="2027-03-14")
    device.open("daily/normal")
    win_on(device, "2027-03-16")
    for day in ("15", "14"):
        win_on(device, "2027-03-16", f"daily/normal/2027-03-{day}")
    assert device.stats(section="daily") == {
        "Days played": "1",
        "Days won": "1",
        "Streak": "1",
        "Best streak": "1",
        "Earlier days won": "2",
    }
    assert "not out yet" in device.open("daily/normal/2027-03-17")["message"]
    assert "no valid date" in device.open("daily/normal/2027-02-30")["message"]


def test_a_shared_result_spoils_nothing():
    device = Device()
    device.open("daily/normal")
    secret = device.secret
    device.check(secret[0] * 4)
    device.press("hint")
    device.check(secret)
    assert device.press("share")["share"]["text"].splitlines() == [
        "Code Breaker: Daily, 15 March 2027, Normal",
        "2/10, with 1 hint",
        "Good guesses: 1 of 2",
        ("⚫" * secret.count(secret[0])).ljust(4, "\N{HEAVY MINUS SIGN}"),
        "⚫⚫⚫⚫",
        "1-day streak",
        "https://example.test/game/#/daily/normal/2027-03-15",
    ]


def test_the_share_owns_up_to_settings_that_helped_at_any_time():
    device = Device()
    device.send("setting", name="warn", value=True)
    device.open("daily/normal")
    device.check("1111")
    for value in (True, False):
        device.send("setting", name="codes_left", value=value)
        device.send("refresh", route="daily/normal")
    device.win()
    assert "with Codes left and Warn me" in device.press("share")["share"]["text"]


@pytest.mark.parametrize("wake", ["refresh", "check"])
def test_an_untouched_daily_left_open_overnight_turns_to_todays(wake):
    device = Device()
    win_on(device, "2027-03-14")
    device.today = "2027-03-15"
    device.open("daily/normal")
    device.today = "2027-03-16"
    if wake == "refresh":
        device.send("refresh", route=device.view["address"])
    else:
        device.win()
    assert (device.view["title"], device.view["rows"]) == ("Daily, 16 Mar", [])


@pytest.mark.parametrize(
    ("guesses_on_the_day", "finished", "streak"),
    [([], "2027-03-16", "1"), (["1111"], "2027-03-16", "4"), (["1111"], "2027-03-17", "1")],
)
def test_only_a_game_begun_on_its_day_may_be_finished_the_next(
    guesses_on_the_day, finished, streak
):
    device = Device()
    win_on(device, "2027-03-13")
    win_on(device, "2027-03-14")
    device.today = "2027-03-15"
    device.open("daily/normal")
    for guess in guesses_on_the_day:
        device.check(guess)
    win_on(device, "2027-03-16", "daily/normal/2027-03-16")
    win_on(device, finished, "daily/normal/2027-03-15")
    assert device.tile("Streak") == streak


def test_a_streak_stands_while_yesterdays_game_is_being_finished():
    device = Device()
    for day in range(1, 8):
        win_on(device, f"2027-03-0{day}")
    device.today = "2027-03-08"
    device.open("daily/normal")
    device.check("1111")
    device.today = "2027-03-09"
    device.check("2222")
    assert device.tile("Streak") == "7"


def test_changing_level_keeps_the_day():
    device = Device()
    assert device.open("daily/easy")["view"]["level_routes"]["hard"] == "daily/hard"
    view = device.open("daily/easy/2027-03-01")["view"]
    assert view["level_routes"]["hard"] == "daily/hard/2027-03-01"


def test_finished_days_keep_their_rows_for_a_year_and_a_game_in_progress_for_ever():
    device, first = Device(today="2027-01-01"), date(2027, 1, 2)
    device.open("daily/easy")
    device.check("1111")
    for day in range(40):
        for level in LEVELS:
            win_on(device, str(first + timedelta(day)), f"daily/{level}/{first + timedelta(day)}")
    assert device.open(f"daily/hard/{first}")["view"]["outcome"] == "won"
    assert device.stats(section="daily") == {
        "Days played": "40",
        "Days won": "40",
        "Streak": "40",
        "Best streak": "40",
    }

    for day in range(500, 700):
        device.today = str(first + timedelta(day))
        device.open("daily/easy")
    assert sum(key.startswith("game/daily") for key in device.saved) <= 32
    assert len(device.open("daily/easy/2027-01-01")["view"]["rows"]) == 1
    gone = next(
        d for d in range(40) if f"game/daily/hard/{first + timedelta(d)}" not in device.saved
    )
    note = device.open(f"daily/hard/{first + timedelta(gone)}")["view"]["note"]
    assert note.startswith("You won this in 1 guess")


def test_dealing_reads_no_more_records_however_many_games_are_unfinished(monkeypatch):
    device, parse, read = Device(), records._parsed, []
    for day in range(600):
        device.today = str(date(2020, 1, 1) + timedelta(day))
        device.open(f"daily/easy/{device.today}")
        device.check("1111")
        device.log.clear()
    monkeypatch.setattr(records, "_parsed", lambda *args: read.append(args[1]) or parse(*args))
    device.open("daily/hard")
    assert 0 < len(set(read)) < 60


def test_every_way_to_todays_code_leads_to_todays_even_with_yesterdays_unfinished():
    device = Device(today="2027-03-14")
    device.open("daily/easy")
    device.check("1111")
    win_on(device, "2027-03-15", "dailypuzzle")
    ways = [device.calendar()["days"][14]["games"][0], device.home()["today"]["code"]]
    for route in [*(each["route"] for each in ways), device.press("go_on")["go"]]:
        address = device.open(route)["view"]["address"]
        assert device.open(address)["view"]["title"] == "Daily, 15 Mar"


def test_notes_last_overnight_but_do_not_begin_a_day():
    device = Device(today="2027-03-14")
    device.open("daily/easy")
    device.press("cross", colour="1")
    device.today = "2027-03-15"
    assert device.open("daily/easy")["view"]["title"] == "Daily, 15 Mar"
    assert device.open("daily/easy/2027-03-14")["view"]["crossed"] == "1"
    device.win()
    assert device.tile("Streak") == "0"


def test_a_daily_finished_on_another_device_has_no_second_attempt_here():
    phone, laptop = Device(1), Device(2)
    for device in (phone, laptop):
        device.open("daily/easy")
        device.check("1111")
    laptop.press("give_up")
    phone.load(laptop.export())
    assert phone.open("daily/easy")["view"]["outcome"] == "lost"


def test_the_spread_of_daily_wins_marks_todays_in_stats_and_at_the_ending():
    device = Device()
    device.deal("3456")
    device.check("1111", "2222", "3456")
    win_on(device, "2027-03-14")
    device.today = "2027-03-15"
    device.open("daily/normal")
    device.check("1111", device.secret)
    sections = device.send("stats")["stats"]["levels"][1]["sections"]
    chart = next(each["chart"] for each in sections if each["mode"] == "daily")
    assert chart == device.view["ending"]["chart"]
    assert [(bar["value"], bar["marked"]) for bar in chart["bars"][:3]] == [
        (1, False),
        (1, True),
        (0, False),
    ]
