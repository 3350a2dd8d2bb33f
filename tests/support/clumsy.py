"""A seeded player with a phone, who presses whatever is in sight, goes Back, reloads and sleeps."""

import json
from datetime import timedelta
from random import Random
from typing import NamedTuple

from support.calendar import TODAY
from support.fingers import Fingers

WATCHED = """{
    let seed = 1;
    crypto.getRandomValues = (array) => {
        // The same deals in each run, however often the page asks the engine for something.
        seed = Number(sessionStorage.step ?? 0) + 1;
        return Object.assign(array, array.map(() => (seed = (seed * 48271) % 2147483647) >> 8));
    };
    window.busy = new Set();
    window.Worker = class extends Worker {
        constructor(...parts) {
            super(...parts);
            this.addEventListener("message", ({data}) => busy.delete(data.job));
        }
        postMessage(message) {
            busy[message.kind === "start" ? "add" : "delete"](message.job);
            super.postMessage(message);
        }
    };
    const back = history.back.bind(history);
    history.back = () => navigation.canGoBack && busy.add("history") && back();
    addEventListener("popstate", () => busy.delete("history"));
}"""

_LOOK = """async (step) => {
    const frame = () => new Promise(requestAnimationFrame);
    for (let calm = 0; calm < 3; await frame())
        calm = busy.size || document.querySelector(".awaiting") ? 0 : calm + 1;
    sessionStorage.step = step;
    const all = (selector, within = document) => [...within.querySelectorAll(selector)]
        .filter((each) => each.checkVisibility());
    const top = all("#app, dialog[open]").at(-1);
    const middle = (each) => {
        const {x, y, width, height} = each.getBoundingClientRect();
        return {x: x + width / 2, y: y + height / 2};
    };
    // These leave the game, or need a file, another language or another person.
    const elsewhere = "[href*='#/lab'], [target], [data-full-screen], #import, #new-player *";
    const moved = window.aimedAt?.checkVisibility() && middle(aimedAt);
    window.controls = all("button, a[href], summary, label:not([for])", top).filter((each) => {
        const {x, y} = middle(each);
        return !each.matches(elsewhere) && each.contains(document.elementFromPoint(x, y));
    });
    const parts = "dialog, .pane, #palette, #pad, #draft, #played, .coach, .tools, .bar, main";
    const isAside = (each) => each.id !== "notes" || !document.querySelector(".tiny");
    return {
        title: document.querySelector("h1").textContent,
        address: location.hash,
        rows: all("#played > li").map((row) => row.getAttribute("aria-label")),
        draft: all("#draft .hole").map((hole) => hole.querySelector(".slot .peg")?.dataset.colour),
        is_over: all("#ending").length > 0,
        is_mending: all("[data-do=change_row], [data-do=cancel_change]").length > 0,
        is_walking: all("[data-do=step_back]").length > 0,
        layers: [...all(".pane").filter(isAside), ...all("#hint"), ...all("dialog[open]")]
            .map(({id}) => id),
        can_go_back: navigation.currentEntry.index > (history.state?.depth ?? 0),
        controls: controls.map((each) => ({
            spot: middle(each),
            part: each.closest(parts).id || "tools",
            does: each.dataset.action ?? each.dataset.do ?? each.dataset.open ?? each.id,
            name: each.getAttribute("aria-label") ?? each.textContent,
            is_main: each.matches(".primary"),
        })),
        aimed_at: moved || null,
        saved: Object.fromEntries(Object.entries(localStorage)
            .map(([key, text]) => [key.replace("code-breaker:/:", ""), text])
            .filter(([key]) => !/^ui.(?!draft)|@mornings/.test(key))),
    };
}"""


class Step(NamedTuple):
    kind: str
    control: dict
    before: dict
    after: dict
    opened: list
    """The layers that the player's own presses had opened, before this step."""


class ClumsyPlayer:
    def __init__(self, board, seed):
        self.board, self.page, self.random = board, board.page, Random(seed)
        self.fingers, self.today, self.count = Fingers(board), TODAY, 0
        self.opened, self.story = [], []
        self.seen = self.look()

    def look(self):
        self.count += 1
        seen = self.page.evaluate(_LOOK, self.count)
        return seen | {"saved": {key: json.loads(text) for key, text in seen["saved"].items()}}

    def steps(self):
        """One whim, which may be several steps."""
        whims = {self.press: 10, self.fill_the_row: 6, self.open_a_pane: 2}
        whims |= {self.back: 3, self.reload: 0.4, self.sleep: 1}
        yield from self.random.choices(list(whims), list(whims.values()))[0]()

    def press(self):
        controls = self.seen["controls"]
        part = self.random.choice([*sorted({each["part"] for each in controls}), "main"])
        near = [c for c in controls if c["part"] == part or (part == "main" and c["is_main"])]
        control = self.random.choice(near or controls)
        yield self.tap(control)
        if self.random.random() < 0.2:
            spot = control["spot"]
            there = (c for c in self.seen["controls"] if c["spot"] == spot)
            yield self.tap(next(there, control), after=0.15)

    def fill_the_row(self):
        """Or part of it. Sometimes with the secret, so that games are won too."""
        route = self.seen["address"].removeprefix("#/")
        games = [
            game for key, game in self.seen["saved"].items() if key.startswith(f"game/{route}")
        ]
        secret = games[-1]["secret"] if games and self.random.random() < 0.25 else None
        for hole, peg in enumerate(self.seen["draft"]):
            palette = [each for each in self.seen["controls"] if each["part"] == "palette"]
            if palette and not peg and self.random.random() < 0.95:
                right = [each for each in palette if secret and each["name"][0] == secret[hole]]
                yield self.tap(self.random.choice(right or palette))
        counts = [c for c in self.seen["controls"] if c["part"] == "pad" and c["name"][0] in "01"]
        if counts:
            yield self.tap(self.random.choice(counts))
        check = [each for each in self.seen["controls"] if each["does"] == "submit"]
        if check and self.random.random() < 0.7:
            yield self.tap(check[0])

    def open_a_pane(self):
        tools = [each for each in self.seen["controls"] if each["does"] in ("note", "explore")]
        if tools and not self.seen["layers"]:
            yield self.tap(tools[0])

    def tap(self, control, after=1.0):
        index = self.seen["controls"].index(control) if control in self.seen["controls"] else -1
        self.page.evaluate("(index) => { window.aimedAt = controls[index] }", index)
        self.fingers.tap(control["spot"], after)
        return self.done("tap", control)

    def back(self):
        if self.opened or self.seen["can_go_back"]:
            self.page.evaluate("history.back()")
            yield self.done("back")

    def reload(self):
        self.board.reload()
        yield self.done("reload")

    def sleep(self):
        self.today += timedelta(days=1)
        self.board.wake_at(self.today)
        yield self.done("sleep")

    def done(self, kind, control=None):
        before, after = self.seen, self.look()
        step = Step(kind, control or {}, before, after, self.opened)
        self.story.append(f"{kind} {step.control.get('name', '')} → {after['address']}")
        stays = kind in ("tap", "sleep") or (kind == "back" and self.opened)
        is_same_screen = stays and before["title"] == after["title"]
        was_opened = {*self.opened, *(set(after["layers"]) - set(before["layers"]))}
        self.opened = [each for each in after["layers"] if is_same_screen and each in was_opened]
        self.seen = after
        return step
