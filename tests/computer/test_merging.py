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
