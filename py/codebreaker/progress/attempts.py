"""Each rated puzzle's one attempt. docs/formats.md gives the 26 characters that store one."""

from functools import cache
from hashlib import sha256
from typing import NamedTuple

from codebreaker.core.game import Game
from codebreaker.store.fields import Json, matching
from codebreaker.store.format import Format
from codebreaker.store.merging import Merging
from codebreaker.store.records import Records
from codebreaker.text.catalogue import ngettext

# Both are stored by their places here, so add only to the ends. The boards grow larger.
BOARDS = ("3x4", "4x5", "easy", "normal", "hard")
NEEDS = (
    "nothing_scored", "no_exact", "must_score", "score_used_up", "exact_found", "exact_cornered",
    "no_partials", "only_place", "compare_holes", "compare_colours", "add_up", "what_if",
    "win_in_two",
)  # fmt: skip
LAST_SECOND = 2**32 - 1
_WIDTH = 26
_SECONDS_IN_A_RECORD = 2**20
"""About twelve days, so that saving one attempt rewrites few others."""


class Attempt(NamedTuple):
    when: int
    """Seconds since 1970, but always after the attempt before, whatever the clock said."""
    puzzle: str
    difficulty: int
    board: str
    needs: tuple[str, ...]
    is_solved: bool


class Batch:
    """One record's attempts. Compared by identity, so that caching on it costs nothing."""

    def __init__(self, attempts: set[Attempt]) -> None:
        self.attempts = sorted(attempts)


def key_of(game: Game) -> str:
    return sha256(game.id.encode()).hexdigest()[:9]


def batches(records: Records) -> tuple[Batch, ...]:
    names = records.names("attempts/")
    return tuple(batch for name in names if (batch := records.read(name, BATCH)))


def add_attempts(records: Records, attempts: set[Attempt]) -> None:
    by_record: dict[str, set[Attempt]] = {}
    for each in attempts:
        by_record.setdefault(f"attempts/{each.when // _SECONDS_IN_A_RECORD:04}", set()).add(each)
    for name, new in sorted(by_record.items()):
        batch = records.read(name, BATCH)
        records.write(name, BATCH, Batch({*new, *(batch.attempts if batch else ())}))


def merge_attempts(merging: Merging) -> None:
    mine, other = (
        {attempt for batch in batches(records) for attempt in batch.attempts}
        for records in (merging.ours, merging.theirs)
    )
    if new := other - mine:
        add_attempts(merging.ours, new)
        merging.added.append(ngettext("{n} rated puzzle", "{n} rated puzzles", len(new)))


def _written(attempt: Attempt) -> str:
    when, puzzle, difficulty, board, needs, is_solved = attempt
    about = f"{difficulty:03x}{BOARDS.index(board):x}{_as_bits(needs):04x}"
    return f"{when:08x}{puzzle}{about}{'+' if is_solved else '-'}"


def _read(text: str) -> Attempt:
    when, difficulty, board = int(text[:8], 16), int(text[17:20], 16), BOARDS[int(text[20])]
    return Attempt(when, text[8:17], difficulty, board, _needs_in(text[21:25]), text[25] == "+")


@cache
def _as_bits(needs: tuple[str, ...]) -> int:
    return sum(1 << place for place, name in enumerate(NEEDS) if name in needs)


@cache
def _needs_in(digits: str) -> tuple[str, ...]:
    return tuple(name for place, name in enumerate(NEEDS) if int(digits, 16) >> place & 1)


def _decode(data: Json) -> Batch:
    one = f"[0-9a-f]{{20}}[0-{len(BOARDS) - 1}][0-9a-f]{{4}}[+-]"
    text = matching(data.get("attempts"), f"(?:{one})++", "attempts")
    return Batch({_read(text[i : i + _WIDTH]) for i in range(0, len(text), _WIDTH)})


BATCH = Format(_decode, lambda batch: {"attempts": "".join(map(_written, batch.attempts))})
