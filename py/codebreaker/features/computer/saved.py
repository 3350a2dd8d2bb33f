"""The saved form of a game in which the computer guesses, and how a backup's is merged."""

from typing import get_args

from codebreaker.core.rules import Row, valid_guess, valid_rows, valid_secret
from codebreaker.features.computer.game import BOARDS, ComputerGame, Keeping
from codebreaker.progress.endings import ended_here, ended_there
from codebreaker.solver.strategies import STRATEGIES
from codebreaker.store.fields import ID, Json, field, malformed, matching, number, one_of
from codebreaker.store.format import Format, unchanged
from codebreaker.store.merging import Merging
from codebreaker.store.records import Records
from codebreaker.text import names
from codebreaker.text.catalogue import _, series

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
    upgrades=(unchanged, unchanged),
)


def merge_computer_games(merging: Merging) -> None:
    ours = merging.ours
    for name in map(computer_game_name, BOARDS):
        mine, other = (_begun(records, name) for records in (ours, merging.theirs))
        if mine and other and mine.id == other.id:
            if _is_further_on(merging, other, mine):
                ours.write(name, COMPUTER_GAME, other)
            continue
        if mine and not mine.is_over and _was_solved_there(merging, mine):
            merging.report_ended(_title(mine))
            ours.delete(name, COMPUTER_GAME)
            mine = None
        if other and _is_taken(merging, other, in_place_of=mine):
            ours.write(name, COMPUTER_GAME, other)


def _begun(records: Records, name: str) -> ComputerGame | None:
    game = records.read(name, COMPUTER_GAME)
    return game if game and game.keeping != "undecided" else None


def _is_further_on(merging: Merging, copy: ComputerGame, mine: ComputerGame) -> bool:
    if mine.is_over or _starts_with(mine.rows, copy.rows):
        return False
    if not _starts_with(copy.rows, mine.rows):
        merging.report_kept(_title(mine))
        return False
    if copy.is_over:
        merging.report_ended(_title(mine))
    else:
        merging.games_caught_up += 1
    return True


def _was_solved_there(merging: Merging, mine: ComputerGame) -> bool:
    endings = (game for game in ended_there(merging).games if game.id == mine.id)
    return any(_starts_with(game.position.rows, mine.rows) for game in endings)


def _is_taken(merging: Merging, other: ComputerGame, in_place_of: ComputerGame | None) -> bool:
    if other.id in ended_here(merging).ids or (other.is_over and in_place_of):
        return False
    if in_place_of and not in_place_of.is_over:
        merging.report_kept(_title(in_place_of))
        return False
    if other.is_over:
        merging.finished_games.add(other.id)
    else:
        merging.new_games += 1
    return True


def _starts_with(rows: tuple[Row, ...], start: tuple[Row, ...]) -> bool:
    return rows[: len(start)] == start


def _title(game: ComputerGame) -> str:
    return series([_("Computer guesses"), names.board(game.position.rules)])
