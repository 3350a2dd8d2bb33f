from support.device import Device


def test_answers_given_to_the_computer_here_are_not_replaced_by_others():
    a = Device(1)
    a.open("computer/normal")
    a.press("keep_in_head")
    b = a.moved_elsewhere("computer/normal")
    a.press("answer", row=0, answer=[1, 0])
    for row in range(2):
        b.press("answer", row=row, answer=[0, 1])
    assert "Kept this device’s game" in a.load(b.export())["message"]
    assert a.open("computer/normal")["view"]["rows"][0]["answer"] == [1, 0]


def test_an_old_backup_does_not_reopen_a_game_that_the_computer_has_since_solved():
    device = Device(1)
    device.open("computer/normal")
    device.press("keep_in_head")
    backup = device.export()
    device.press("answer", row=0, answer=[4, 0])
    device.press("new")
    assert device.load(backup)["message"] == "Nothing was added: you have it all already."
    assert device.guesses("computer/normal") == []
