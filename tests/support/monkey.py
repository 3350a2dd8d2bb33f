"""A seeded player who presses anything, at any time."""

from codebreaker import LEVELS

ROUTES = [f"{mode}/{level}" for mode in ("play", "daily", "puzzle", "computer") for level in LEVELS]
ROUTES += ["play/easy", "play/normal", "custom", "practice", "challenge/easy", "", "play/x", "nope"]
ROUTES += ["daily/easy/2027-03-01", "daily/easy/2999-01-01", "shared/C3RT-CGD1", "shared/C3RT"]
PRESSES = ["new", "reveal", "give_up", "hint", "hint", "suggest", "rival"]
PRESSES += ["keep_in_head", "set_on_board", "next_guess", "mend"]


def any_command(device, random, backups):
    """A kind of command and its fields, mostly ones that the page could have sent."""
    view, at, board = device.view, device.at, device.view["board"]
    if random.random() < 0.05:
        at = {**at, random.choice(["game", "turn"]): 99}
    code = "".join(random.choices("12345678"[: board["colours"]], k=board["pegs"]))
    if view["hints"] and view["hints"][-1]["guess"]:
        code = view["hints"][-1]["guess"]
    offered = [action for action in view["actions"] if action in PRESSES]
    record = random.choice([view["record"], view["record"], *sorted(device.saved)[-3:]])
    sizes = {
        "pegs": random.randint(1, 5),
        "colours": random.randint(2, 6),
        "rows": random.randint(4, 6),
    }
    switches = {"repeats": random.random() < 0.7, "devious": random.random() < 0.5}
    answer = [random.randint(0, 2), random.randint(0, 2)]
    commands = [
        (12, "check", {"at": at, "code": code}),
        (1, "check", {"at": at, "code": random.choice(["", "0000", "9999", "12"])}),
        (8, random.choice(offered or PRESSES), {"at": at}),
        (2, random.choice(PRESSES), {"at": at}),
        (3, "open", {"route": random.choice(ROUTES)}),
        (1, "refresh", {"route": view["address"]}),
        (
            12 * view["mendable"] + 1,
            "answer",
            {"at": at, "row": len(view["rows"]) - 1, "answer": answer},
        ),
        (1, "inspect", {"at": at, "code": code}),
        (1, "cross", {"at": at, "colour": random.choice("123456789")}),
        (
            1,
            "choose",
            {"at": at, "value": random.choice(["tricky", "fiendish", "knuth", "simple"])},
        ),
        (1, "set_up_board", {"board": sizes | switches}),
        (2, random.choice(["review", "retry"]), {"record": record, "row": random.randint(0, 12)}),
        (1, random.choice(["share", "send"]), {"record": record}),
        (0.5, "join", {"text": random.choice(["c3rt cgd1", "<b>"])}),
        (1, "setting", {"name": random.choice(["symbols", "codes_left", "warn"]), "value": True}),
        (2, random.choice(["stats", "rate", "export"]), {}),
        (0.5, "import", {"text": random.choice(backups)}),
        (0.3, "reset", {}),
    ]
    _, kind, fields = random.choices(commands, [weight for weight, _, _ in commands])[0]
    return kind, fields
