"""A missed puzzle comes back once, some days later, with its colours and holes shuffled."""

from dataclasses import replace
from datetime import date
from random import Random

from codebreaker.core.game import Game
from codebreaker.core.rules import Code, Row, palette
from codebreaker.progress.rating import rating_in
from codebreaker.store.games import GAME
from codebreaker.store.merging import Merging
from codebreaker.store.records import Records

DAYS_AWAY, MOST_WAITING = 3, 20
_PREFIX = "again-"

COMEBACK = GAME._replace(name_of=None)
"""The shuffled puzzle, as `begun` on the day of the miss."""


def is_a_comeback(game: Game) -> bool:
    return game.id.startswith(_PREFIX)


def set_aside(records: Records, missed: Game, today: date) -> None:
    if not is_a_comeback(missed):
        again = replace(_shuffled(missed), begun=str(today))
        records.write(_name(again), COMEBACK, again)


def due(records: Records, today: date) -> list[Game]:
    """The oldest first."""
    waiting = _waiting(records)
    return [each for each in waiting if (today - date.fromisoformat(each.begun)).days >= DAYS_AWAY]


def tidy_comebacks(records: Records) -> None:
    """Drop those that have come back, and all but the latest of the rest."""
    kept = set(map(_name, _waiting(records)[-MOST_WAITING:]))
    for name in set(records.names("comeback/")) - kept:
        records.delete(name, COMEBACK)


def merge_comebacks(merging: Merging) -> None:
    """After the attempts, which say what has come back already."""
    for game in _waiting(merging.theirs):
        if not merging.ours.read(_name(game), COMEBACK):
            merging.ours.write(_name(game), COMEBACK, game)
    tidy_comebacks(merging.ours)


def _waiting(records: Records) -> list[Game]:
    games = filter(None, (records.read(name, COMEBACK) for name in records.names("comeback/")))
    rating = rating_in(records)
    untried = [game for game in games if rating.place_of(game) is None]
    return sorted(untried, key=lambda game: (game.begun, game.id))


def _name(game: Game) -> str:
    return f"comeback/{game.id}"


def _shuffled(game: Game) -> Game:
    """Seeded by its id, so that two devices agree. Every answer stays as it was."""
    random, colours, pegs = Random(game.id), palette(game.rules), game.rules.pegs
    shift = random.randrange(1, len(colours))
    order = random.sample(colours, len(colours))
    # Each colour gives way to another, and the holes are in some other order.
    swaps = dict(zip(order, order[shift:] + order[:shift], strict=True))
    while (holes := random.sample(range(pegs), pegs)) == list(range(pegs)):
        pass

    def moved(code: Code) -> Code:
        return "".join(swaps[code[hole]] for hole in holes)

    given = tuple(Row(moved(guess), answer) for guess, answer in game.given)
    fresh = Game(_PREFIX + game.id[:34], game.route, game.begun, game.rules, moved(game.solution))
    return replace(
        fresh, given=given, grade=game.grade, difficulty=game.difficulty, needs=game.needs
    )
