"""Real touches, sent as the browser would get them from a screen."""

from time import time

from playwright.sync_api import expect


def box_of(locator):
    """Once it is in sight. A closed dialog still holds the words that it last showed."""
    expect(locator).to_be_visible()
    return locator.bounding_box()


def centre(locator):
    box = box_of(locator)
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Fingers:
    def __init__(self, board):
        self.session = board.page.context.new_cdp_session(board.page)
        self.clock = time()

    def send(self, kind, *points, **more):
        touches = [{**point, "id": finger} for finger, point in enumerate(points)]
        self.session.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, **more}
        )

    def tap(self, spot, after=1.0):
        """Stamped `after` seconds later than the last tap, however quick the machine is."""
        self.clock += after
        self.send("touchStart", spot, timestamp=self.clock)
        self.send("touchEnd", timestamp=self.clock)

    def carry(self, source, target):
        start, end = centre(source), centre(target)
        self.send("touchStart", start)
        self.send("touchMove", {axis: (start[axis] + end[axis]) / 2 for axis in "xy"})
        self.send("touchMove", end)


def double_tap(phone, name, between):
    """The second tap lands once `between` holds, but is stamped 400 ms after the first."""
    spot, fingers = centre(phone.button(name).first), Fingers(phone)
    phone.keys("Shift")
    for gap in (0, 0.4):
        fingers.tap(spot, after=gap)
        between()
    phone.page.evaluate("async () => { await new Promise(requestAnimationFrame) }")
    between()


def double_click(board, name, between):
    """The second click lands once `between` holds, but is stamped 200 ms after the first."""
    spot, start = centre(board.button(name).first), time()
    mouse = board.page.context.new_cdp_session(board.page)
    for count, gap in ((1, 0), (2, 0.2)):
        click = {**spot, "button": "left", "clickCount": count, "timestamp": start + gap}
        for kind in ("mousePressed", "mouseReleased"):
            mouse.send("Input.dispatchMouseEvent", {"type": kind, **click})
        between()
