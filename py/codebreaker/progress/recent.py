"""The last finished games, whole, for Review and for whatever else they count for."""

from dataclasses import replace
from typing import NamedTuple, get_args

from codebreaker.core.game import Game
from codebreaker.core.notes import NO_NOTES
from codebreaker.core.rules import Refusal
from codebreaker.progress.credit import Use
from codebreaker.progress.upgrades import with_its_uses
from codebreaker.store.fields import Json, field, number, one_of
from codebreaker.store.format import Format, adding
from codebreaker.store.games import GAME
from codebreaker.store.records import Records

RECENT_GAMES = 50
_END_OF_TIME = 10**15
_GAME_UPGRADES_BEFORE_USES = 7


class Finished(NamedTuple):
    game: Game
    ended: int
    """Milliseconds since 1970, but always after the game before, whatever the clock said."""
    skill: int | None = None
    """Out of 100, as the first release rated games."""
    clock: int | None = None
    """What the clock said, if that was not `ended`."""
    lost: int | None = None
    """Guesses lost, in hundredths, once Stats has worked that out."""
    uses: tuple[Use, ...] = ()

    @property
    def name(self) -> str:
        return f"recent/{self.ended:015}-{self.game.id}"


def recent_games(records: Records) -> list[Finished]:
    """Newest first."""
    names = reversed(records.names("recent/"))
    return [finished for name in names if (finished := records.read(name, FINISHED))]


def file_finished(records: Records, game: Game, now: int, uses: tuple[Use, ...]) -> None:
    """Keep `game` as the newest, so that a clock put back cannot have it dropped as the oldest."""
    forget_recent(records, game.id)
    newest = [records.read(name, FINISHED) for name in records.names("recent/")[-1:]]
    ended = max([now, *(min(other.ended + 1, _END_OF_TIME - 1) for other in newest if other)])
    clock = None if ended == now else max(0, now)
    keep_recent(records, Finished(replace(game, notes=NO_NOTES), ended, clock=clock, uses=uses))


def forget_recent(records: Records, game_id: str) -> None:
    for name in records.names("recent/"):
        if name.partition("-")[2] == game_id:
            records.delete(name, FINISHED)


def keep_recent(records: Records, finished: Finished) -> None:
    records.write(finished.name, FINISHED, finished)
    for name in records.names("recent/")[:-RECENT_GAMES]:
        records.delete(name, FINISHED)


def _decode_finished(data: Json) -> Finished:
    game, skill, clock = GAME.decode(data), data.get("skill"), data.get("clock")
    if not game.is_over:
        raise Refusal("It is not finished.")
    ended = number(data.get("ended"), _END_OF_TIME, "ended")
    lost = data.get("lost")
    return Finished(
        game,
        ended,
        None if skill is None else number(skill, 101, "skill"),
        None if clock is None else number(clock, _END_OF_TIME, "clock"),
        None if lost is None else number(lost, 10_000, "lost"),
        tuple(one_of(use, get_args(Use), "uses") for use in field(data, "uses", list)),
    )


def _encode_finished(finished: Finished) -> Json:
    return GAME.encode(finished.game) | {
        "ended": finished.ended,
        "skill": finished.skill,
        "clock": finished.clock,
        "lost": finished.lost,
        "uses": list(finished.uses),
    }


FINISHED = Format(
    _decode_finished,
    _encode_finished,
    lambda finished: finished.name,
    (
        adding(clock=None),
        adding(lost=None),
        *GAME.upgrades[:_GAME_UPGRADES_BEFORE_USES],
        with_its_uses,
        *GAME.upgrades[_GAME_UPGRADES_BEFORE_USES:],
    ),
)
