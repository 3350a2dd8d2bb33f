import pytest

from support.device import Device


def link_after(*guesses):
    sender = Device()
    sender.deal("3456")
    sender.check(*guesses)
    if not sender.view["outcome"]:
        sender.press("give_up")
    return sender.press("share")["share"]["link"]


@pytest.mark.parametrize(
    ("guesses", "verdict"),
    [
        (["3456"], "You beat your friend, who took 2 guesses!"),
        (["1111", "3456"], "A tie with your friend: 2 guesses each."),
        (["1111", "2222", "3456"], "Your friend did better: 2 guesses."),
        (["1111"], "Your friend did better: 2 guesses."),
    ],
)
def test_the_ending_says_who_did_better_and_offers_to_send_one_back(guesses, verdict):
    device = Device(1)
    device.send("join", text=f"Beat me! {link_after('1122', '3456')}.")
    assert device.tile("To beat") == "2"
    device.open("")
    device.check(*guesses)
    if not device.view["outcome"]:
        device.press("give_up")
    assert (device.view["ending"]["more"], device.view["go_on"]) == (verdict, "Send one back")
    assert "/in-" not in device.press("share")["share"]["link"]
    assert device.press("go_on") == {"go": "challenge/normal"}


def test_only_a_win_sends_a_number_and_a_replay_is_not_compared():
    assert "/in-" not in link_after("1122")
    device, route = Device(1), link_after("1122", "3456").partition("#/")[2]
    device.open(route)
    device.win()
    device.open(route)
    device.press("replay")
    device.open(route)
    assert "friend" not in device.win()["view"]["ending"]["more"]


@pytest.mark.parametrize("end", ["", "/in-0", "/in-11", "/in-123", "/in-<b>4</b>", "/in--4"])
def test_a_link_with_no_number_that_could_be_true_opens_as_a_plain_challenge(end):
    device = Device()
    assert "message" not in device.open(f"shared/C3RT-CGD1{end}")
    assert [tile["label"] for tile in device.view["tiles"]] == ["Guess", "Code", "Repeats"]
