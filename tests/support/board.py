"""The game as a player meets it: things are found by role and name."""

import json
import re
from uuid import uuid4

from playwright.sync_api import expect

from support.calendar import starting_at
from support.device import game_record
from support.fingers import box_of

expect.set_options(timeout=30_000)

TOLD = re.compile(r"\.\s*$")
"""A hint that has been shown. Until then it ends in a question."""
NAMES = ["empty", "Red", "Blue", "Yellow", "Green", "Orange", "Purple", "White", "Black"]
NAMES += ["Pink", "Teal"]


class Board:
    def __init__(self, page, path="/"):
        self.page, self.prefix = page, f"code-breaker:{path}:"
        self.status = page.get_by_role("status")
        self.played_rows = page.get_by_role("list", name="Rows played").get_by_role("listitem")
        self.dialog = page.locator("dialog[open]").last
        self.secret = page.get_by_role("img", name=re.compile("^Secret")).first

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.aim_at(self.button(name))

    def choose(self, words):
        """A button by a part of its name."""
        self.aim_at(self.page.get_by_role("button", name=words))

    def aim_at(self, control):
        control.click()

    def select(self, name, role="radio"):
        self.aim_at(self.page.get_by_role(role, name=name))

    def type_into(self, field, text):
        """Over whatever it holds."""
        self.aim_at(field)
        expect(field).to_be_focused()
        self.keys("Control+a", "Backspace")
        self.page.keyboard.type(text)

    def pick(self, drop_down, label):
        self.aim_at(drop_down)
        expect(drop_down.and_(self.page.locator(":open"))).to_be_visible()
        place = drop_down.locator("option").all_inner_texts().index(label)
        self.keys("Home", *["ArrowDown"] * place, "Enter")

    def tab_to(self, control):
        for _ in range(200):
            self.keys("Tab")
            if control.evaluate("(control) => control === document.activeElement"):
                return
        raise AssertionError(f"Tab never reaches {control}")

    def choose_files(self, button, files):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files(files)

    def drop(self, target, *paths):
        """Files or folders, dragged in from the desktop."""
        box, hand = box_of(target), self.page.context.new_cdp_session(self.page)
        dragged = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            event = {"type": kind, "x": box["x"] + 20, "y": box["y"] + 10, "data": dragged}
            hand.send("Input.dispatchDragEvent", event)

    def wake_at(self, moment):
        """As a device does that has been asleep."""
        script = starting_at(moment)
        self.page.context.add_init_script(script)
        self.page.evaluate(f"{script}; document.dispatchEvent(new Event('visibilitychange'))")

    def confirm(self, verb):
        self.aim_at(self.page.get_by_role("alertdialog").get_by_role("button", name=verb))

    def colour(self, digit):
        return self.button(f"{str(digit).replace('A', '0')} {NAMES[int(str(digit), 16)]}")

    def hole(self, number):
        return self.page.get_by_role("button", name=re.compile(f"^Hole {number}:"))

    def tile(self, label, within=None):
        place = within or self.page.locator("#app")
        return place.locator(f"dt:text-is('{label}') + dd:visible").first

    def says(self, text):
        expect(self.status).to_contain_text(text)

    def has_draft(self, code, selected=None):
        for hole, digit in enumerate(code, 1):
            expect(self.hole(hole)).to_have_accessible_name(
                f"Hole {hole}: {NAMES[int(str(digit), 16)]}"
            )
        if selected:
            expect(self.hole(selected)).to_have_attribute("aria-current", "true")

    def shows_secret(self, code):
        names = ", ".join(NAMES[int(digit, 16)] for digit in code)
        expect(self.secret).to_have_accessible_name(f"Secret: {names}")
        expect(self.secret.locator(".peg")).to_have_count(len(code))

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def play(self, *guesses):
        for guess in guesses:
            played = self.played_rows.count()
            self.keys(*guess, "Enter")
            expect(self.played_rows).to_have_count(played + 1)

    def wait_until_offline_ready(self):
        expect(self.page.get_by_text("Ready offline", exact=True)).to_be_visible()
        return self

    def wait_for_engine(self):
        self.page.evaluate(
            """() => new Promise((resolve, reject) => {
                AbortSignal.timeout(120_000).onabort = () => reject("The engine never started");
                new PerformanceObserver((list) =>
                    list.getEntriesByName("engine-ready").length && resolve()
                ).observe({type: "mark", buffered: true});
            })"""
        )
        return self

    def reload(self):
        self.page.reload()
        self.wait_for_engine()

    def go(self, route):
        """Open a route, and wait until the engine has answered."""
        self.page.evaluate(
            """async (route) => {
                history.pushState(null, "", `#/${route}`);
                dispatchEvent(new HashChangeEvent("hashchange", {newURL: location.href}));
                const isAwaiting = () => document.querySelector(".awaiting");
                while (isAwaiting()) await new Promise(requestAnimationFrame);
            }""",
            route,
        )

    def deal(self, secret, level="normal", guesses=()):
        self.store(f"game/play/{level}", game_record(secret, level, guesses, uuid4().hex))
        self.go(f"play/{level}")

    def store(self, key, text):
        self.page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [self.prefix + key, text]
        )

    def stored(self, key):
        return self.page.evaluate("(key) => localStorage.getItem(key)", self.prefix + key)

    def fill_storage(self):
        self.page.evaluate(
            """() => {
                // The page would drop this copy to make room, if it had been made by now.
                localStorage.removeItem("code-breaker:/@mornings");
                for (let size = 1 << 22, n = 0; size; size >>= 1) {
                    try { for (;;) localStorage[`filler${n++}`] = "x".repeat(size); } catch {}
                }
            }"""
        )

    def free_storage(self):
        self.page.evaluate(
            "for (const key in localStorage) if (key.startsWith('filler')) delete localStorage[key]"
        )

    def secret_of(self, route):
        return json.loads(self.stored(f"game/{route}"))["secret"]

    def turn_on(self, *settings):
        self.press("Settings")
        for name in settings:
            switch = self.page.get_by_role("checkbox", name=name)
            self.aim_at(switch)
            expect(switch).to_be_checked()
        self.press("Close")

    def choose_mode(self, name):
        self.press("Home")
        self.aim_at(self.page.get_by_label("Modes").get_by_role("link", name=name))
        expect(self.button("Home")).to_be_visible()

    def stat(self, label):
        self.press("Stats")
        value = self.tile(label, self.dialog).inner_text()
        self.press("Close")
        return value

    def restarting(self, act):
        """For what makes the page start again, as a change of player does."""
        with self.page.expect_event("load"):
            act()
        self.wait_for_engine()

    def add_player(self, name):
        self.press("Settings")
        self.type_into(self.page.get_by_role("textbox", name="New player’s name"), name)
        self.restarting(lambda: self.press("Add a player"))

    def switch_to(self, name):
        self.restarting(lambda: self.pick(self.page.get_by_label("Who is playing"), name))

    def download(self, act):
        with self.page.expect_download() as download:
            act()
        return {
            "name": download.value.suggested_filename,
            "text": download.value.path().read_bytes(),
        }

    def add_to_class(self, *files):
        """Each has a `name`, and `text` that may be bytes."""
        texts = [f["text"] if isinstance(f["text"], bytes) else f["text"].encode() for f in files]
        self.choose_files(
            "Add files",
            [
                {"name": file["name"], "mimeType": "text/plain", "buffer": text}
                for file, text in zip(files, texts, strict=True)
            ],
        )

    def import_file(self, content):
        self.choose_files(
            "Import", {"name": "backup.json", "mimeType": "application/json", "buffer": content}
        )
