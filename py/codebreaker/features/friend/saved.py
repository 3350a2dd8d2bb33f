"""The saved form of a match, and how a backup's is merged. Its round is an ordinary saved game."""

from typing import NamedTuple, get_args

from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import LEVELS
from codebreaker.features.friend.match import LONGEST_NAME, ROUNDS, Match, Stage
from codebreaker.progress.endings import Endings, ended_here, ended_there
from codebreaker.store.fields import Json, field, malformed, matching, number, one_of
from codebreaker.store.format import Format
from codebreaker.store.games import GAME, game_name
from codebreaker.store.merging import Merging, is_same_game, joined
from codebreaker.store.records import Records
from codebreaker.text.catalogue import _

ROUND_ROUTE = Route("match")

_ROUND = game_name(ROUND_ROUTE)
_STAGES: tuple[Stage, ...] = get_args(Stage)


def current_round(records: Records, match: Match) -> Game | None:
    """None until its secret is set."""
    game = records.read(_ROUND, GAME)
    return game if game and game.id == match.game_id else None


def end_match(records: Records) -> None:
    records.delete("match", MATCH)
    records.delete(_ROUND, GAME)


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


def merge_match(merging: Merging) -> None:
    ours, theirs = merging.ours, merging.theirs
    if not (other := theirs.read("match", MATCH)):
        return
    mine = ours.read("match", MATCH)
    here, there = (
        mine and _Copy(mine, current_round(ours, mine)),
        _Copy(other, current_round(theirs, other)),
    )
    if not here:
        result, is_whole = there, True
    elif here.match.id == other.id:
        result, is_whole = _joined_copies(merging, here, there)
    elif there.is_decided or other.last_game_id in ended_here(merging).ids:
        return
    else:
        result, is_whole = (there, True) if here.is_decided else (here, False)

    if result != here:
        end_match(ours)
        ours.write("match", MATCH, result.match)
        if result.game:
            ours.write(_ROUND, GAME, result.game)
        merging.added.append(_("a match with a friend"))
    if not is_whole:
        merging.left_out.append(_("Kept this device’s match with a friend, and not the backup’s."))


class _Copy(NamedTuple):
    """A match as one device has it, with the game of its current round once the secret is set."""

    match: Match
    game: Game | None

    @property
    def is_decided(self) -> bool:
        return self.match.is_decided(self.game)


def _joined_copies(merging: Merging, here: _Copy, there: _Copy) -> tuple[_Copy, bool]:
    """The copy to have, and whether it holds all of the backup's play."""
    if _has_played_on(there, here, ended_there(merging)):
        return there, True
    if here.match.points != there.match.points:
        return here, _has_played_on(here, there, ended_here(merging))
    if not here.game or not there.game:
        return there if there.game else here, True
    if not is_same_game(here.game, there.game) or not (game := joined(here.game, there.game)):
        return here, False
    stage = max(here.match.stage, there.match.stage, key=_STAGES.index)
    is_whole = game.is_over or not here.game.notes.clash_with(there.game.notes)
    return _Copy(here.match._replace(stage=stage), game), is_whole


def _has_played_on(later: _Copy, earlier: _Copy, ended: Endings) -> bool:
    """Whether `later` is rounds ahead, with all the points and rows of `earlier`."""
    points, earlier_points = later.match.points, earlier.match.points
    if len(points) <= len(earlier_points) or points[: len(earlier_points)] != earlier_points:
        return False
    if not earlier.game or not earlier.game.played:
        return True
    ending = ended.copy_of(earlier.game)
    return bool(ending and joined(earlier.game, ending))
