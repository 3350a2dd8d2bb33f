"""The saved form of a match. The round being guessed is an ordinary saved game."""

from typing import get_args

from codebreaker.core.game import Game
from codebreaker.core.match import LONGEST_NAME, ROUNDS, Match, Stage
from codebreaker.core.rules import LEVELS
from codebreaker.store.fields import Json, field, malformed, matching, number, one_of
from codebreaker.store.format import Format
from codebreaker.store.games import GAME
from codebreaker.store.records import Records

ROUND = "game/match"
_STAGES: tuple[Stage, ...] = get_args(Stage)


def current_round(records: Records, match: Match) -> Game | None:
    """None until its secret is set."""
    game = records.read(ROUND, GAME)
    return game if game and game.id == match.game_id else None


def end_match(records: Records) -> None:
    records.delete("match", MATCH)
    records.delete(ROUND, GAME)


def _decode(data: Json) -> Match:
    names = [matching(n, f".{{0,{LONGEST_NAME}}}", "names") for n in field(data, "names", list)]
    points = tuple(number(each, 100, "points") for each in field(data, "points", list))
    rounds = one_of(data.get("rounds"), ROUNDS, "rounds")
    if len(names) != 2 or len(points) >= rounds:
        raise malformed("names" if len(names) != 2 else "points")
    return Match(
        matching(data.get("id"), "[a-z0-9]{1,30}", "id"),
        one_of(data.get("level"), LEVELS, "level"),
        (names[0], names[1]),
        rounds,
        points,
        one_of(data.get("stage"), _STAGES, "stage"),
    )


MATCH = Format(_decode, Match._asdict)
