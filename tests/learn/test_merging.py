from support.device import Device


def test_the_further_place_in_a_lesson_is_kept_whichever_device_has_it():
    behind = Device(1)
    behind.open("learn/nothing-scored")
    behind.press("go_on")
    behind.press("cross", colour="1")
    ahead = behind.moved_elsewhere("learn/nothing-scored")
    for colour in set(ahead.view["rows"][0]["guess"]) - {"1"}:
        ahead.press("cross", colour=colour)
    assert ahead.press("go_on")["view"]["instruction"].startswith("Right!")
    view = ahead.press("go_on")["view"]
    assert ahead.load(behind.export())["message"] == "Nothing was added: you have it all already."
    assert behind.load(ahead.export())["message"] == "Added your place in 1 lesson."
    assert [each.open("learn/nothing-scored")["view"] for each in (ahead, behind)] == [view, view]
