"""A saved game is its setup and its moves. Loading replays them, which also validates them."""

import re
from dataclasses import asdict, replace
from typing import NamedTuple, get_args

from codebreaker.coach.facts import Fact, Kind, forces
from codebreaker.game import GRADES, Game, GiveUp, Hint, Move
from codebreaker.rules import (
    LEVELS,
    Refusal,
    Reveal,
    Row,
    Rules,
    palette,
    score,
    valid_guess,
    valid_secret,
)
from codebreaker.store.fields import ID, Json, day, field, matching, number, one_of, typed
from codebreaker.store.format import Format, adding, widening
from codebreaker.store.records import Records

RECENT_GAMES = 50
_END_OF_TIME = 10**15
_MOST_MOVES = 500
_LEVEL = f"({'|'.join(LEVELS)})"
_FIRST_ROUTES = (
    f"(play|puzzle)/{_LEVEL}|daily/{_LEVEL}/[2-9].*|shared/[A-Z0-9-]{{9,90}}|custom|practice"
)
_ROUTE = f"{_FIRST_ROUTES}|computer/{_LEVEL}"
AIDS = ("codes_left", "warn")


class Finished(NamedTuple):
    game: Game
    ended: int
    """Milliseconds since 1970, but always after the game before, whatever the clock said."""
    skill: int | None = None
    clock: int | None = None
    """What the clock said, if that was not `ended`."""

    @property
    def name(self) -> str:
        return f"recent/{self.ended:015}-{self.game.id}"


def game_name(route: str) -> str:
    return f"game/{route}"


def recent_games(records: Records) -> list[Finished]:
    """Newest first."""
    names = reversed(records.names("recent/"))
    return [finished for name in names if (finished := records.read(name, FINISHED))]


def file_finished(records: Records, game: Game, now: int) -> None:
    """Keep `game` as the newest, so that a clock put back cannot have it dropped as the oldest."""
    forget_recent(records, game.id)
    newest = [records.read(name, FINISHED) for name in records.names("recent/")[-1:]]
    ended = max([now, *(min(other.ended + 1, _END_OF_TIME - 1) for other in newest if other)])
    keep_recent(records, Finished(game, ended, clock=None if ended == now else max(0, now)))


def forget_recent(records: Records, game_id: str) -> None:
    for name in records.names("recent/"):
        if name.partition("-")[2] == game_id:
            records.delete(name, FINISHED)


def keep_recent(records: Records, finished: Finished) -> None:
    records.write(finished.name, FINISHED, finished)
    for name in records.names("recent/")[:-RECENT_GAMES]:
        records.delete(name, FINISHED)


def _encode(game: Game) -> Json:
    return {
        "id": game.id,
        "route": game.route,
        "begun": game.begun,
        "rules": asdict(game.rules),
        "secret": game.secret,
        "given": [row.guess for row in game.given],
        "grade": game.grade,
        "moves": [_encode_move(move) for move in game.moves],
        "crossed": game.crossed,
        "inherited": game.inherited,
        "aids": list(game.aids),
    }


def _encode_move(move: Move) -> Json:
    match move:
        case Row():
            return {"check": move.guess}
        case Reveal():
            return {"reveal": move.hole}
        case Hint():
            return {"hint": move._asdict()}
        case GiveUp():
            return {"give_up": True}


def _decode(data: Json) -> Game:
    board = field(data, "rules", dict)
    sizes = {name: field(board, name, int) for name in ("pegs", "colours", "rows")}
    rules = Rules(repeats=field(board, "repeats", bool), **sizes)
    secret = None if data.get("secret", "") is None else valid_secret(rules, data.get("secret"))
    given, moves = field(data, "given", list), field(data, "moves", list)
    if len(given) >= rules.rows or len(moves) > _MOST_MOVES or secret in given:
        raise Refusal("its rows do not fit its board")
    game = Game(
        id=matching(data.get("id"), ID, "id"),
        route=_decode_route(data.get("route")),
        begun=day(data.get("begun"), "first day"),
        rules=rules,
        secret=secret,
        given=tuple(Row(valid_guess(rules, guess), score(guess, secret or "")) for guess in given),
        grade=one_of(data.get("grade"), ("", *GRADES), "grade"),
    )
    if game.level and rules != LEVELS[game.level]:
        raise Refusal("its board is not its level's")
    for move in moves:
        game = _replayed(game, typed(move, dict, "move"))
    crossed = matching(data.get("crossed"), f"[{palette(rules)}]{{0,8}}", "notes")
    inherited = number(data.get("inherited"), len(moves) + 1, "number of copied moves")
    aids = tuple(one_of(aid, AIDS, "aid") for aid in field(data, "aids", list))
    return replace(game, crossed=crossed, inherited=inherited, aids=aids)


def _decode_route(value: object) -> str:
    route = matching(value, _ROUTE, "route")
    if route.startswith("daily/"):
        day(route.rpartition("/")[2], "date")
    return route


def _replayed(game: Game, move: Json) -> Game:
    match move:
        case {"check": guess}:
            return game.check(guess)
        case {"reveal": hole}:
            return game.reveal(number(hole, game.rules.pegs, "revealed hole"))
        case {"hint": dict(hint)}:
            return game.note_hint(_decode_hint(game, hint))
        case {"give_up": True}:
            return game.give_up()
    raise Refusal("it has a move that this version does not know")


def _decode_hint(game: Game, data: Json) -> Hint:
    rows = len(game.position.rows)
    return Hint(
        sentence=matching(data.get("sentence"), ".{1,500}", "hint"),
        facts=tuple(_decode_fact(game, fact) for fact in field(data, "facts", list)),
        rows=tuple(number(row, rows, "hint's row") for row in field(data, "rows", list)),
        guess=None if data.get("guess") is None else valid_guess(game.rules, data["guess"]),
    )


def _decode_fact(game: Game, data: object) -> Fact:
    rules, left = game.rules, game.position.left
    match data:
        case [colour, kind, int(n)]:
            fact = Fact(one_of(colour, palette(rules), "fact"), one_of(kind, _KINDS, "fact"), n)
            number(n, rules.pegs + (not fact.is_about_a_hole), "fact")
            if forces(rules, left, fact):
                return fact
    raise Refusal("it has a hint that is not true")


def _decode_finished(data: Json) -> Finished:
    game, skill, clock = _decode(data), data.get("skill"), data.get("clock")
    if not game.is_over:
        raise Refusal("it is not finished")
    ended = number(data.get("ended"), _END_OF_TIME, "end time")
    return Finished(
        game,
        ended,
        None if skill is None else number(skill, 101, "skill"),
        None if clock is None else number(clock, _END_OF_TIME, "end time"),
    )


def _encode_finished(finished: Finished) -> Json:
    return _encode(finished.game) | {
        "ended": finished.ended,
        "skill": finished.skill,
        "clock": finished.clock,
    }


_KINDS: tuple[Kind, ...] = get_args(Kind)

_AIDS_AND_PRACTICE = adding(aids=[], inherited=0)
_MORE_ROUTES = widening(lambda data: re.fullmatch(_FIRST_ROUTES, data["route"]))

GAME = Format("game", _decode, _encode, lambda game: game_name(game.route), (_AIDS_AND_PRACTICE,))
FINISHED = Format(
    "finished game",
    _decode_finished,
    _encode_finished,
    lambda finished: finished.name,
    (_AIDS_AND_PRACTICE, _MORE_ROUTES, adding(clock=None)),
)
