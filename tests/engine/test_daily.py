from support.device import Device


def win_on(device, day, route="daily/normal"):
    device.today = day
    device.open(route)
    device.win()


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
    assert device.tile("Streak") == "0"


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
    assert device.stats(section="daily") == {"Days played": "1", "Days won": "1", "Streak": "1"}
    assert "not out yet" in device.open("daily/normal/2027-03-17")["message"]
    assert "no valid date" in device.open("daily/normal/2027-02-30")["message"]


def test_a_shared_result_spoils_nothing():
    device = Device()
    device.open("daily/normal")
    secret = device.secret
    device.press("hint")
    device.check(secret[0] * 4, secret)
    assert device.send("share", record=device.view["record"])["share"]["text"].splitlines() == [
        "Code Breaker: Daily, 15 March 2027, Normal",
        "2/10, with 1 hint",
        ("●" * secret.count(secret[0])).ljust(4, "·"),
        "●●●●",
        "https://example.test/game/#/daily/normal/2027-03-15",
    ]


def test_old_finished_days_are_tidied_but_a_game_in_progress_never_is():
    device = Device(today="2027-01-01")
    device.open("daily/easy")
    device.check("1111")
    for day in [f"2027-{month:02}-{day:02}" for month in (2, 3) for day in range(1, 29)]:
        win_on(device, day)
    assert sum(key.startswith("game/daily") for key in device.saved) <= 32
    assert len(device.open("daily/easy/2027-01-01")["view"]["rows"]) == 1
    assert device.stats(section="daily") == {"Days played": "56", "Days won": "56", "Streak": "56"}
