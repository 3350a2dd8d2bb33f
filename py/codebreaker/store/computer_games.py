"""The saved form of a game in which the computer guesses."""

from typing import get_args

from codebreaker.core.computer_game import BOARDS, ComputerGame, Keeping
from codebreaker.core.rules import LEVELS, valid_guess, valid_rows, valid_secret
from codebreaker.solver.strategies import STRATEGIES
from codebreaker.store.fields import ID, Json, field, malformed, matching, number, one_of
from codebreaker.store.format import Format, widening

_KEEPINGS: tuple[Keeping, ...] = get_args(Keeping)


def computer_game_name(level: str) -> str:
    return f"duel/{level}"


def _encode(game: ComputerGame) -> Json:
    return {
        "id": game.id,
        "level": game.level,
        "strategy": game.strategy,
        "keeping": game.keeping,
        "secret": game.secret,
        "rows": game.rows,
        "asking": game.asking,
        "turn": game.turn,
    }


def _decode(data: Json) -> ComputerGame:
    level = one_of(data.get("level"), BOARDS, "level")
    rules, secret, asking = BOARDS[level], data.get("secret"), data.get("asking")
    game = ComputerGame(
        id=matching(data.get("id"), ID, "id"),
        level=level,
        strategy=one_of(data.get("strategy"), STRATEGIES, "strategy"),
        keeping=one_of(data.get("keeping"), _KEEPINGS, "keeping"),
        secret=None if secret is None else valid_secret(rules, secret),
        rows=valid_rows(rules, field(data, "rows", list)),
        asking=None if asking is None else valid_guess(rules, asking),
        turn=number(data.get("turn"), 10**9, "turn"),
    )
    if len(game.rows) + bool(asking) > rules.rows or (asking and game.is_contradictory):
        raise malformed("rows")
    return game


COMPUTER_GAME = Format(
    _decode,
    _encode,
    lambda game: computer_game_name(game.level),
    (
        widening(lambda data: data["strategy"] in ("simple", "knuth", "best")),
        widening(lambda data: data["level"] in LEVELS),
    ),
)
