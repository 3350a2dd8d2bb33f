"""A saved game is its setup and its moves. Loading replays them, which also validates them."""

from dataclasses import asdict, replace
from datetime import date

from codebreaker.coach.difficulty import BEYOND_ANY_DIFFICULTY
from codebreaker.core.game import GRADES, WIN_IN_TWO, Game, GiveUp, Hint, Move
from codebreaker.core.route import Route
from codebreaker.core.rules import (
    LEVELS,
    Reveal,
    Row,
    Rules,
    score,
    valid_guess,
    valid_secret,
)
from codebreaker.store import hints
from codebreaker.store.drafts import is_under_way
from codebreaker.store.fields import (
    ID,
    Json,
    day,
    field,
    malformed,
    matching,
    number,
    one_of,
    typed,
)
from codebreaker.store.format import Format, adding, unchanged
from codebreaker.store.places import decode_route
from codebreaker.store.records import Records, name_of
from codebreaker.store.settings import AIDS

_GAMES_LEFT_ALONE, _GAMES_LOOKED_AT = 30, 6
_DAYS_KEPT_FINISHED, _DAYS_KEPT_UNTOUCHED = 366, 1
_MOST_MOVES = 5000


def game_name(route: Route) -> str:
    return f"game/{route}"


def game_names(records: Records, mode: str) -> list[str]:
    """Only this mode's, though another's name may begin with the same letters."""
    stem = game_name(Route(mode))
    return [name for name in records.names(stem) if name == stem or name.startswith(f"{stem}/")]


def drop_idle_games(records: Records, mode: str, today: date, random_number: int) -> None:
    """Every day and every link has a record. Drop those that nobody will miss.

    Only a few are looked at each time, so the cost stays flat.
    """
    keys = records.keys(f"{game_name(Route(mode))}/")
    if len(keys) <= _GAMES_LEFT_ALONE:
        return
    for n in range(_GAMES_LOOKED_AT):
        name = name_of(keys[(random_number + n) % len(keys)])
        if (game := records.read(name, GAME)) and not is_under_way(records, game):
            age = (today - date.fromisoformat(game.begun)).days
            if age > (_DAYS_KEPT_FINISHED if game.is_over else _DAYS_KEPT_UNTOUCHED):
                records.delete(name, GAME)


def _encode(game: Game) -> Json:
    return {
        "id": game.id,
        "route": str(game.route),
        "begun": game.begun,
        "rules": asdict(game.rules),
        "secret": game.secret,
        "given": [row.guess for row in game.given],
        "grade": game.grade,
        "moves": [_encode_move(move) for move in game.moves],
        "notes": hints.encode_notes(game.notes),
        "inherited": game.inherited,
        "aids": list(game.aids),
        "is_replay": game.is_replay,
        "to_beat": game.to_beat,
        "tried": list(game.tried),
        "counts_tries": game.counts_tries,
        "difficulty": game.difficulty,
        "needs": list(game.needs),
    }


def _encode_move(move: Move) -> Json:
    match move:
        case Row():
            return {"check": move.guess}
        case Reveal():
            return {"reveal": move.hole}
        case Hint():
            return hints.encode_hint(move)
        case GiveUp():
            return {"give_up": True}


def _decode(data: Json) -> Game:
    board = field(data, "rules", dict)
    sizes = {name: field(board, name, int) for name in ("pegs", "colours", "rows")}
    rules = Rules(repeats=field(board, "repeats", bool), **sizes)
    secret = None if data.get("secret", "") is None else valid_secret(rules, data.get("secret"))
    given, moves = field(data, "given", list), field(data, "moves", list)
    if len(given) >= rules.rows or len(moves) > _MOST_MOVES or secret in given:
        raise malformed("moves")
    game = Game(
        id=matching(data.get("id"), ID, "id"),
        route=decode_route(data.get("route")),
        begun=day(data.get("begun"), "begun"),
        rules=rules,
        secret=secret,
        given=tuple(Row(valid_guess(rules, guess), score(guess, secret or "")) for guess in given),
        grade=one_of(data.get("grade"), ("", *GRADES, WIN_IN_TWO), "grade"),
        is_replay=field(data, "is_replay", bool),
        to_beat=number(data.get("to_beat"), rules.rows + 1, "to_beat"),
        tried=tuple(valid_guess(rules, code) for code in field(data, "tried", list)),
        counts_tries=field(data, "counts_tries", bool),
        difficulty=number(data.get("difficulty"), BEYOND_ANY_DIFFICULTY, "difficulty"),
        needs=tuple(matching(each, "[a-z_]{1,40}", "needs") for each in field(data, "needs", list)),
    )
    if rules != LEVELS.get(game.route.level, rules):
        raise malformed("rules")
    for move in moves:
        game = _replayed(game, typed(move, dict, "moves"))
    notes = hints.decode_notes(rules, field(data, "notes", list))
    inherited = number(data.get("inherited"), len(moves) + 1, "inherited")
    aids = tuple(one_of(aid, AIDS, "aids") for aid in field(data, "aids", list))
    return replace(game, notes=notes, inherited=inherited, aids=aids)


def _replayed(game: Game, move: Json) -> Game:
    match move:
        case {"check": guess}:
            return game.check(guess)
        case {"reveal": hole}:
            return game.reveal(number(hole, game.rules.pegs, "reveal"))
        case {"hint": dict(hint)}:
            return game.note_hint(hints.decode_words(game.position, hint))
        case {"coach": dict(hint)}:
            return game.note_hint(hints.decode_hint(game.position, hint))
        case {"give_up": True}:
            return game.give_up()
    raise malformed("moves")


_UPGRADES = (
    adding(aids=[], inherited=0),
    unchanged,
    hints.cross_outs_as_notes,
    unchanged,
    unchanged,
    adding(is_replay=False),
    adding(to_beat=0),
    adding(tried=[]),
    adding(counts_tries=False, difficulty=0, needs=[]),
)
GAME = Format(_decode, _encode, lambda game: game_name(game.route), _UPGRADES)
