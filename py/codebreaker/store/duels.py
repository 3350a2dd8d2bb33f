"""The saved form of a game in which the computer guesses."""

from typing import get_args

from codebreaker.duel import Duel, Keeping
from codebreaker.rules import LEVELS, Refusal, valid_guess, valid_rows, valid_secret
from codebreaker.store.fields import ID, Json, field, matching, number, one_of
from codebreaker.store.format import Format

_KEEPINGS: tuple[Keeping, ...] = get_args(Keeping)


def duel_name(level: str) -> str:
    return f"duel/{level}"


def _encode(duel: Duel) -> Json:
    return {
        "id": duel.id,
        "level": duel.level,
        "strategy": duel.strategy,
        "keeping": duel.keeping,
        "secret": duel.secret,
        "rows": duel.rows,
        "asking": duel.asking,
        "turn": duel.turn,
    }


def _decode(data: Json) -> Duel:
    level = one_of(data.get("level"), LEVELS, "level")
    rules, secret, asking = LEVELS[level], data.get("secret"), data.get("asking")
    duel = Duel(
        id=matching(data.get("id"), ID, "id"),
        level=level,
        strategy=one_of(data.get("strategy"), ("simple", "knuth", "best"), "opponent"),
        keeping=one_of(data.get("keeping"), _KEEPINGS, "way of playing"),
        secret=None if secret is None else valid_secret(rules, secret),
        rows=valid_rows(rules, field(data, "rows", list)),
        asking=None if asking is None else valid_guess(rules, asking),
        turn=number(data.get("turn"), 10**9, "turn"),
    )
    if len(duel.rows) + bool(asking) > rules.rows or (asking and duel.is_contradictory):
        raise Refusal("its rows do not fit its board")
    return duel


DUEL = Format("game against the computer", _decode, _encode, lambda duel: duel_name(duel.level))
