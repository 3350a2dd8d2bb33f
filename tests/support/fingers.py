"""Real touches, sent as the browser would get them from a screen."""

from time import time


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Fingers:
    def __init__(self, board):
        self.session = board.page.context.new_cdp_session(board.page)

    def send(self, kind, *points, **more):
        touches = [{**point, "id": finger} for finger, point in enumerate(points)]
        self.session.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, **more}
        )

    def carry(self, source, target):
        start, end = centre(source), centre(target)
        self.send("touchStart", start)
        self.send("touchMove", {axis: (start[axis] + end[axis]) / 2 for axis in "xy"})
        self.send("touchMove", end)


def double_tap(phone, name, between):
    """The second tap lands once `between` holds, but is stamped 400 ms after the first."""
    spot, fingers, start = centre(phone.button(name).first), Fingers(phone), time()
    phone.keys("Shift")
    for gap in (0, 0.4):
        fingers.send("touchStart", spot, timestamp=start + gap)
        fingers.send("touchEnd", timestamp=start + gap)
        between()
    phone.page.evaluate("async () => { await new Promise(requestAnimationFrame) }")
    between()
