from support.device import Device


def start_a_match(device):
    device.open("friend/easy")
    device.press("match", names=["North", "South"], rounds=2)
    device.check("1234")
    device.press("go_on")
    device.check("1111")
    return device


def finish_the_round(device):
    device.check("1234")
    device.press("go_on")


def test_a_match_catches_up_with_rows_and_with_rounds():
    a = start_a_match(Device(1))
    b = a.moved_elsewhere("friend")
    b.check("2222")
    assert a.load(b.export())["message"] == "Added a match with a friend."
    assert a.guesses("friend") == ["1111", "2222"]
    finish_the_round(b)
    a.load(b.export())
    assert a.open("friend")["view"] == b.view


def test_a_match_that_was_played_differently_here_is_kept():
    a = start_a_match(Device(1))
    b = a.moved_elsewhere("friend")
    a.check("2222")
    finish_the_round(b)
    assert "Kept this device’s match" in a.load(b.export())["message"]
    assert a.guesses("friend") == ["1111", "2222"]


def test_a_finished_match_makes_way_for_one_in_progress():
    a, b = start_a_match(Device(1)), start_a_match(Device(2))
    earlier = a.export()
    finish_the_round(a)
    a.check("1234")
    a.press("go_on")
    a.check("1234")
    assert a.load(earlier)["message"] == "Nothing was added: you have it all already."
    a.load(b.export())
    assert a.open("friend")["view"] == b.view
