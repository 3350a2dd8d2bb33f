"""A seeded player who presses anything, at any time."""

from codebreaker.app.messages import Press
from codebreaker.app.modes import every_mode
from tools.message_types import commands

PRESSES = sorted(
    {kind for kind, shape in commands() if shape is Press or "again" in shape.__annotations__}
    # The page sends this only once the work is on another player's shelf.
    - {"give_back"}
)


NO_BOARD = {
    "size": {"pegs": 4, "colours": 6, "repeats": True},
    "suggestion": "",
    "record": "",
    "rows": [],
}


def routes():
    real = [f"{mode.name}/{example}" for mode in every_mode() for example in mode.examples]
    return [
        *real,
        "play/easy",
        "play/normal",
        "",
        "play/x",
        "nope",
        "shared/C3RT",
        "analyse/easy/1",
    ]


def any_command(device, random, backups):
    """A kind of command and its fields, mostly ones that the page could have sent."""
    view, at = NO_BOARD | device.view, device.at
    board = view["size"]
    if random.random() < 0.05:
        at = {**at, random.choice(["game", "turn"]): 99}
    code = "".join(random.choices("12345678"[: board["colours"]], k=board["pegs"]))
    code, colour = view["suggestion"] or code, random.choice("123456789")
    offered = [action for action in view["actions"] if action in PRESSES]
    record = random.choice([view["record"], view["record"], *sorted(device.saved)[-3:]])
    sizes = {
        "pegs": random.randint(1, 5),
        "colours": random.randint(2, 6),
        "rows": random.randint(4, 6),
    }
    switches = {"repeats": random.random() < 0.7, "devious": random.random() < 0.5}
    answer = [random.randint(0, 2), random.randint(0, 2)]
    text = random.choice([code, "", "\0"])
    naming = {"name": random.choice(["Ж", ""])}
    weighted = [
        (12, "check", {"at": at, "code": code}),
        (1, "check", {"at": at, "code": random.choice(["", "0000", "9999", "12"])}),
        (8, random.choice(offered or PRESSES), {"at": at}),
        (2, random.choice(PRESSES), {"at": at}),
        (3, "open", {"route": random.choice(routes())}),
        (1, "refresh", {"route": view["address"]}),
        (
            12 * ("answer" in view["actions"]) + 1,
            "answer",
            {"at": at, "row": len(view["rows"]) - 1, "answer": answer},
        ),
        (1, "inspect", {"at": at, "code": code}),
        (1, "cross", {"at": at, "colour": colour}),
        (2, "note", {"at": at, "colour": colour, "hole": random.randint(0, 4)}),
        (1, "note", {"at": at, "colour": colour, "bound": random.choice(["at least", "at most"])}),
        (1, "remove_row", {"at": at, "row": random.randint(0, 3)}),
        (
            1 + 3 * ("explore" in view["actions"]),
            "explore",
            {"at": at, "first": random.choice([0, 24])},
        ),
        (
            1,
            "choose",
            {"at": at, "value": random.choice(["tricky", "fiendish", "knuth", "simple"])},
        ),
        (1 + 3 * ("board" in view["actions"]), "board", {"at": at, "board": sizes | switches}),
        (
            2,
            random.choice(["review", "retry", "par"]),
            {"record": record, "row": random.randint(0, 12)},
        ),
        (0.5, "calendar", {"route": view["route"], "day": random.choice(["", "2027-02-01", "x"])}),
        (0.2, "mornings", {}),
        (0.3, "open", {"route": "", "is_a_start": True}),
        (
            0.3 + 9 * ("match" in view["actions"]),
            "match",
            {"at": at, "names": ["", "Ж"], "rounds": 2},
        ),
        (
            0.2 + 6 * (view["feature"] == "lab"),
            random.choice(["save_program", "open_program", "download_program", "watch", "mend"]),
            {"at": at, "text": text, "content": list(text.encode())},
        ),
        (
            0.2 + 3 * (view["feature"] == "lab"),
            random.choice(["record_run", "standings"]),
            {"at": at, "steps_done": random.randrange(5), "lengths": random.choice([[], answer])},
        ),
        (
            0.1 + 2 * (view["feature"] == "lab"),
            random.choice(["hand_in", "someone_else", "open_help"]),
            {"at": at, **naming, "step": random.randrange(4), "piece": random.randrange(3)},
        ),
        (0.3, random.choice(["add_player", "name_player", "players", "back_up_player"]), naming),
        (0.5, "join", {"text": random.choice(["c3rt cgd1", "<b>"])}),
        (
            1,
            "setting",
            {
                "name": random.choice(["symbols", "codes_left", "warn", "strict"]),
                "value": random.random() < 0.6,
            },
        ),
        (0.3, "setting", {"name": "strictness", "value": random.choice(["", "warn", "strict"])}),
        (2, random.choice(["stats", "rate", "export", "count_misses", "offer"]), {}),
        (0.5, "import", {"text": random.choice(backups)}),
        (0.3, "reset", {}),
    ]
    _, kind, fields = random.choices(weighted, [weight for weight, _, _ in weighted])[0]
    return kind, fields
