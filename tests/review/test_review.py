import pytest

from support.device import Device


@pytest.fixture
def device():
    device = Device()
    device.deal("3456")
    return device


def test_a_practice_is_kept_and_asked_about_only_once_it_is_played(device):
    device.check("1111", "2222", "3456")
    record = device.view["record"]
    for _ in range(3):
        assert device.send("retry", record=record, row=2) == {"go": "practice"}
    device.press("give_up")
    assert len(device.send("stats")["stats"]["recent"]) == 1
    device.send("retry", record=record, row=2)
    device.check("3333")
    assert "confirm" in device.send("retry", record=record, row=0)
    assert len(device.open("practice")["view"]["rows"]) == 3
    device.send("retry", record=record, row=0, confirmed=True)
    assert device.view["rows"] == []


def test_a_review_names_the_moment_that_mattered_and_can_be_replayed_uncounted():
    device = Device()
    device.deal("3456")
    device.check("1122", "2211", "3345", "3456")
    review = device.review()
    assert review["rows"][0]["tiles"][0]["value"] == "1,296 → 256"
    assert [row["verdict"] for row in review["rows"][:2]] == ["Good", "Wasted"]
    assert review["moment"].startswith("Row 2 mattered most:")
    for row in review["rows"]:
        assert len({tuple(split["sizes"]) for split in row["splits"]}) == len(row["splits"])

    before = device.stats()
    device.send("retry", record=device.view["record"], row=1)
    assert [row["guess"] for row in device.view["rows"]] == ["1122"]
    assert device.check("3456")["view"]["outcome"] == "won"
    assert device.stats() == before
