"""A player's device without the browser: saved records, a date, and the engine."""

import json
from random import Random

from codebreaker import LEVELS
from codebreaker.app.dispatch import respond
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.work import finish
from codebreaker.progress.results import RESULT, Outcome
from codebreaker.store.games import GAME


def game_record(secret, level="normal", guesses=(), game_id="dealt"):
    game = Game(game_id, Route.parse(f"play/{level}"), "2027-03-15", LEVELS[level], secret)
    for guess in guesses:
        game = game.check(guess)
    return json.dumps(GAME.to_json(game))


def loose_results(count, seed=0):
    random = Random(seed)
    return {
        f"result/{random.getrandbits(48):012x}": json.dumps(
            RESULT.to_json(
                Outcome(
                    "play",
                    random.choice(["easy", "normal", "hard"]),
                    "",
                    random.choice(["won", "won", "lost"]),
                    *(random.randint(1, 10), random.randint(0, 1), random.randint(0, 3)),
                )
            )
        )
        for _ in range(count)
    }


def win_on(device, day, route="daily/normal"):
    device.today = day
    device.open(route)
    device.win()


def plain(words):
    return "".join(part if isinstance(part, str) else part["text"] for part in words)


def flattened(data):
    """A reply with its sentences as plain strings, and a view's parts spread out in its frame."""
    if isinstance(data, list):
        return list(map(flattened, data))
    if not isinstance(data, dict):
        return data
    flat = {key: flattened(value) for key, value in data.items()}
    if "feature" in flat:
        flat |= flat.pop("board", {}) | flat.pop("coach", {}) | flat.pop(flat["feature"], {})
        flat |= flat.pop("path", {})
    for key in data.keys() & {"message", "note", "conclusion", "why", "better", "instruction"}:
        flat[key] = plain(data[key])
    for key in data.keys() & {"lines", "clues", "steps"}:
        if all(isinstance(each, list) for each in data[key]):
            flat[key] = list(map(plain, data[key]))
    return flat


class Device:
    def __init__(self, seed=0, today="2027-03-15", saved=None):
        self.saved = dict(saved or {})
        self.today, self.now = today, 1_800_000_000_000
        self.random, self.languages = Random(seed), []
        self.shelf, self.neighbours, self.is_outdated = "", {}, False
        self.view, self.notices, self.log = None, [], []

    def prepare(self, kind, **fields):
        """The response to a command, not yet saved."""
        self.now += 1000
        request = {
            "command": {"kind": kind, **fields},
            "changes": {},
            "today": self.today,
            "now": self.now,
            "entropy": f"{self.random.getrandbits(256):064x}",
            "site": "https://example.test/game/",
            "languages": self.languages,
            "shelf": self.shelf,
            "players": {
                each.shelf: each.saved["player"]
                for each in (self, *self.neighbours.values())
                if "player" in each.saved
            },
        }
        response = self.respond(request)
        self.log.append((dict(self.saved), request, response))
        return {**response, "reply": self.flatten(response["reply"])}

    def respond(self, request):
        return json.loads(json.dumps(finish(respond(self.saved, request))))

    def flatten(self, reply):
        return flattened(reply)

    def commit(self, response):
        for key, text in response["writes"].items():
            if text is None:
                self.saved.pop(key, None)
            else:
                self.saved[key] = text
        self.notices, self.is_outdated = response["notices"], response.get("is_outdated", False)
        self.view = response["reply"].get("view", self.view)
        return response["reply"]

    def send(self, kind, **fields):
        reply = self.commit(self.prepare(kind, **fields))
        if "go" in reply:
            self.open(reply["go"])
        return reply

    @property
    def at(self):
        return {key: self.view[key] for key in ("route", "address", "game", "turn")}

    def open(self, route):
        return self.send("open", route=route)

    def press(self, kind, **fields):
        return self.send(kind, at=self.at, **fields)

    def check(self, *codes):
        return [self.press("check", code=code) for code in codes][-1]

    def deal(self, secret, level="normal"):
        game_id = f"{self.random.getrandbits(48):012x}"
        self.saved[f"game/play/{level}"] = game_record(secret, level, game_id=game_id)
        self.open(f"play/{level}")

    @property
    def secret(self):
        return json.loads(self.saved[self.view["record"]])["secret"]

    def hints(self, presses):
        return [self.press("hint")["aloud"] for _ in range(presses)]

    def win(self):
        return self.check(self.secret)

    def tile(self, label):
        tiles = [*self.view["tiles"], *filter(None, [self.view["left"]])]
        return next(tile["value"] for tile in tiles if tile["label"] == label)

    def stats(self, level="normal", section="classic"):
        stats = self.send("stats")["stats"]
        shown = next(each for each in stats["levels"] if each["level"] == level)
        mode = {"classic": "play", "puzzles": "puzzle"}.get(section, section)
        sections = [*shown["sections"], *stats.get("overall", [])]
        tiles = [tile for each in sections if each["mode"] == mode for tile in each["tiles"]]
        return {tile["label"]: tile["value"] for tile in tiles}

    def review(self, record=None):
        return self.send("review", record=record or self.view["record"], row=99)["review"]

    def export(self):
        return self.send("export")["backup"]["text"]

    def load(self, text, **choices):
        """`choices` says, by exercise, which of two differing programs to have."""
        choices = {f"program/{exercise}": choice for exercise, choice in choices.items()}
        return self.send("import", text=text, choices=choices)

    def on_shelf(self, shelf):
        """The same device, with another player's records."""
        if shelf == self.shelf:
            return self
        other = self.neighbours.setdefault(shelf, Device(len(self.neighbours) + 50))
        other.shelf, other.neighbours, other.now = shelf, self.neighbours, max(self.now, other.now)
        self.neighbours[self.shelf] = self
        return other

    def moved_elsewhere(self, route):
        """A new device that has imported this one's backup, and has `route` open."""
        other = Device(99)
        other.load(self.export())
        other.open(route)
        return other

    def home(self):
        """As it is once the page has had every game looked through. The open game stays open."""
        while (view := self._looking_at("home"))["has_games_to_count"]:
            self.send("count_misses")
        return view

    def _looking_at(self, route):
        return self.prepare("refresh", route=route)["reply"]["view"]

    def path(self):
        self.home()
        return self._looking_at("path")

    def card(self, label):
        return next(each for each in self.home()["cards"] if each["label"] == label)

    def calendar(self, day=""):
        return self.send("calendar", route=self.view["route"], day=day)["calendar"]

    def count(self, colour, bound, n):
        """Tap one of a colour's counts until it shows `n`."""
        for _ in range(self.view["size"]["pegs"] + 2):
            line = next(each for each in self.view["notes"]["colours"] if each["colour"] == colour)
            if line[bound.removeprefix("at ")] == n:
                return
            self.press("note", colour=colour, bound=bound)
        raise AssertionError(f"No tap makes it {bound} {n}")

    def stops(self):
        return {stop["title"]: stop for each in self.path()["chapters"] for stop in each["stops"]}

    def guesses(self, route):
        return [row["guess"] for row in self.open(route)["view"]["rows"]]
