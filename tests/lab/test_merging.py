from support.device import Device

CAREFUL = [1, 6, 62, 533, 694]


def write_programs(device, mark, exercises):
    for exercise in exercises:
        device.open(f"lab/{exercise}")
        device.press("save_program", text=f"print('{mark}')\n")
    return device


def lab_page(device, exercise):
    device.open(f"lab/{exercise}")
    page = device.press("lab")["lab"]
    return page["exercise"]["program"], page["exercise"]["steps_done"] > 0


def test_the_pupil_chooses_for_each_program_and_a_tick_goes_with_its_program():
    home = write_programs(Device(1), "home", ["score", "any", "own"])
    school = write_programs(Device(2), "school", ["score", "keep", "any", "own"])
    for exercise in ("score", "keep", "any", "own"):
        school.open(f"lab/{exercise}")
        school.press("record_run", steps_done=9, lengths=CAREFUL * (exercise == "own"))
    saved = dict(home.saved)
    clashes = home.load(school.export())["conflicts"]
    assert {each["title"] for each in clashes} == {
        "Score a guess",
        "Break a code",
        "Your own strategy",
    }
    assert home.saved == saved

    assert home.load(school.export(), score="theirs", any="both", own="ours")["message"] == (
        "Added 2 programs and 1 lab result. "
        "Replaced this device’s program with the backup’s in: Score a guess. "
        "Kept this device’s program, and not the backup’s, in: Your own strategy."
    )
    assert lab_page(home, "score") == lab_page(home, "keep") == ("print('school')\n", True)
    both = "print('home')\n\n\n# From the backup:\n# print('school')\n"
    assert lab_page(home, "any") == (both, True)
    assert lab_page(home, "own") == ("print('home')\n", True)
    (earner,) = home.press("lab")["lab"]["exercise"]["earlier"]
    assert earner["text"] == "print('school')\n"
    best = home.press("standings", steps_done=0, lengths=[0] * 5 + [1296])["standings"][1]
    assert best["figures"][0] == "7,776"
    assert [each["title"] for each in home.load(school.export())["conflicts"]] == [
        "Your own strategy"
    ]


def test_two_programs_too_long_to_share_an_editor_cannot_both_be_kept():
    home, school = (write_programs(Device(), mark * 30_000, ["own"]) for mark in "ab")
    (clash,) = home.load(school.export())["conflicts"]
    assert list(clash["options"]) == ["ours", "theirs"]
