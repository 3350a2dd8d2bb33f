"""What a player has put into a device, read from its raw records with no help from the engine."""

import json
from typing import NamedTuple


class Play(NamedTuple):
    """One row, note, point, program or step of a lesson, and the game that it belongs to."""

    owner: str
    kind: str
    what: object


def parsed(saved):
    return {name: json.loads(text) for name, text in saved.items()}


def is_over(game):
    if "keeping" in game:
        return any(exact == len(guess) for guess, (exact, _) in game["rows"])
    guesses = [move["check"] for move in game["moves"] if "check" in move]
    rows = len(guesses) + len(game["given"])
    has_given_up = {"give_up": True} in game["moves"]
    is_won = bool(guesses) if game.get("grade") == "two" else game["secret"] in guesses
    return has_given_up or is_won or rows == game["rules"]["rows"]


def owner_of(game):
    """Two devices that play a day's code on its day are playing one game."""
    if game.get("route", "").endswith(game.get("begun", "?")):
        return game["route"]
    return game.get("id") or game["lesson"]


def edits_of(record):
    crossed = [[[colour, "at most", 0]] for colour in record.get("crossed", "")]
    return [set(map(tuple, edit)) for edit in record.get("notes", crossed)]


def notes_in(record):
    facts = set()
    for edit in edits_of(record):
        facts ^= edit
    return facts


def with_looser_bounds(facts):
    """Whoever has noted "at least 2" has not lost "at least 1"."""
    looser = {"at least": lambda n: range(n), "at most": lambda n: range(n, 8)}
    return facts | {(c, k, m) for c, k, n in facts if k in looser for m in looser[k](n)}


def play_in_game(game):
    owner = owner_of(game)
    if "keeping" in game:
        return {Play(owner, "row", (i, row[0])) for i, row in enumerate(game["rows"])}
    moves = [move for move in game["moves"] if move.keys() & {"check", "reveal"}]
    rows = {Play(owner, "row", (i, *move.values())) for i, move in enumerate(moves)}
    own_rows = {row for row in rows if row.what[0] >= game.get("inherited", 0)}
    return own_rows | {Play(owner, "note", fact) for fact in with_looser_bounds(notes_in(game))}


def play_in_lesson(place):
    steps = {Play(place["lesson"], "step", n) for n in range(place["task"] + place["is_solved"])}
    return steps | {Play(place["lesson"], "note", fact) for fact in notes_in(place)}


def play_in(records, unfinished_only=False):
    found = set()
    for name, record in records.items():
        kind = name.partition("/")[0]
        if kind in ("game", "duel", "recent") and not (unfinished_only and is_over(record)):
            found |= play_in_game(record)
        elif kind == "program":
            found |= {Play(name, "line", line) for line in lines_of(record)}
        elif kind == "match" and not (unfinished_only and is_decided(records)):
            found |= {Play(record["id"], "point", each) for each in enumerate(record["points"])}
        elif kind == "lessons":
            found |= {Play("lessons", "done", lesson) for lesson in record["done"]}
            if not (unfinished_only and record["lesson"] in records["lessons"]["done"]):
                found |= play_in_lesson(record)
    return found


def lines_of(program):
    """A line that is kept as a comment is kept."""
    return [line.lstrip("# ") for line in program["text"].splitlines() if line.strip()]


def last_round_of(match):
    return f"{match['id']}-{match['rounds'] - 1}"


def is_decided(records):
    match, game = records["match"], records.get("game/match")
    is_last_round = game and game["id"] == last_round_of(match)
    return bool(is_last_round and is_over(game))


def results_in(records):
    """How far each counted game has got."""
    found = {}
    for name, record in records.items():
        kind, _, game = name.partition("/")
        for group in {"pack": record.get("groups"), "result": [record]}.get(kind, []):
            figures = (group["guesses"], group["reveals"], group["hints"])
            outcome = (["open", "lost", "won"].index(group["end"]), *figures)
            for each in group.get("ids", game).split():
                found[each] = max(outcome, found.get(each, outcome))
    return found


def cleared_in(records):
    """The results that have outlasted a reset."""
    groups = (group for record in records.values() for group in record.get("groups", ()))
    return {game for each in groups if each["mode"] == "cleared" for game in each["ids"].split()}


def finished_in(records):
    """The games whose ending is known, and the lessons done."""
    games = [r for name, r in records.items() if name.startswith(("game/", "duel/", "recent/"))]
    counted = [game for game, outcome in results_in(records).items() if outcome[0]]
    days = [f"daily/{game.replace('-', '/', 1)}" for game in counted]
    lessons = records.get("lessons", {}).get("done", [])
    return {*(owner_of(game) for game in games if is_over(game)), *counted, *days, *lessons}
