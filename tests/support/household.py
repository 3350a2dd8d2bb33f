"""Two devices with two tabs each, and a seeded player who moves between them."""

import json
from datetime import date, timedelta
from random import Random

from codebreaker.app.modes import mode_named
from support.device import Device
from support.monkey import NO_BOARD, any_command

ALSO_VISITED = {
    "analyse": ["analyse/7x10-no-repeats/hole1-1" + "/1234567-1-3" * 15],
    "learn": ["learn/exact-pegs", "learn/nothing-scored"],
}


def copy_of(tab):
    """The same tab on the same records, for trying something that must leave no trace."""
    copy = Device(tab.random.random(), tab.today, tab.saved)
    copy.view, copy.now = tab.view, tab.now
    return copy


class Household:
    def __init__(self, mode, seed):
        self.random = Random(f"{mode} {seed}")
        self.tabs = [Device(f"{seed} {n}") for n in range(4)]
        for first, second in (self.tabs[:2], self.tabs[2:]):
            second.saved = first.saved
        # Few places, so that the tabs and the devices keep meeting in the same games.
        self.haunts = [f"{mode}/{example}" for example in mode_named(mode).examples[:2]]
        self.haunts += ALSO_VISITED.get(mode, [])
        self.backups = []
        self.tab = self.tabs[0]
        for tab in self.tabs:
            tab.open(self.haunts[0])

    def neighbour(self, tab):
        return self.tabs[self.tabs.index(tab) ^ 1]

    def next_command(self):
        """Moves to a tab, and returns a kind of command for it and its fields."""
        random, roll = self.random, self.random.random()
        if roll < 0.15:
            last, self.tab = self.tab, random.choice(self.tabs)
            return "open", {"route": random.choice([last.view["address"], *self.haunts, ""])}
        if roll < 0.2:
            return "open", {"route": random.choice(self.haunts)}
        if roll < 0.22:
            routes = self.tab.view.get("level_routes", {}).values()
            return "open", {"route": random.choice([*routes, ""])}
        if roll < 0.235:
            for tab in self.tabs:
                tab.today = str(date.fromisoformat(tab.today) + timedelta(days=1))
            return "refresh", {"route": self.tab.view["address"]}
        if roll < 0.33:
            return "import", self._a_backup()
        return self._a_move() if roll < 0.85 else any_command(self.tab, random, ["{}"])

    def _a_backup(self):
        elsewhere = self.tabs[self.tabs.index(self.tab) ^ 2]
        self.backups.append(copy_of(elsewhere).export())
        text = self.random.choice([self.backups[-1], self.random.choice(self.backups)])
        names = [name for name in json.loads(text)["records"] if name.startswith("program/")]
        return {
            "text": text,
            "whose": "these records",
            "choices": {name: self.random.choice(["ours", "theirs", "both"]) for name in names},
        }

    def _a_move(self):
        """One that makes sense, by a player who sometimes guesses the secret's pegs rightly."""
        random, view, at = self.random, NO_BOARD | self.tab.view, self.tab.at
        board = view["size"]
        colours = "123456789A"[: board["colours"]]
        code = "".join(random.sample(colours * (1 + board["repeats"]), board["pegs"]))
        secret = json.loads(self.tab.saved.get(view["record"], "{}")).get("secret") or code
        hole = random.randrange(board["pegs"])
        moves = [
            (4, "check", {"code": code}),
            (1, "check", {"code": view["suggestion"] or secret}),
            (4, "note", {"colour": secret[hole], "hole": hole}),
            (2, "note", {"colour": secret[hole], "bound": "at least"}),
            (2, "cross", {"colour": random.choice(colours)}),
            (4, "answer", {"row": len(view["rows"]) - 1, "answer": [random.randint(0, 1), 1]}),
            (4, "match", {"names": ["North", ""], "rounds": 2}),
            (4, "save_program", {"text": f"print({code!r})\n"}),
            (2, "record_run", {"steps_done": 3, "lengths": []}),
            *((2, kind, {}) for kind in ("hint", "take_hint", "go_on", "show_me", "keep_in_head")),
            *((0.5, kind, {}) for kind in ("new", "skip", "replay", "undo", "next_guess")),
        ]
        offered = [move for move in moves if move[1] in view["actions"]] or moves
        _, kind, fields = random.choices(offered, [weight for weight, _, _ in offered])[0]
        return kind, {"at": at, **fields}
