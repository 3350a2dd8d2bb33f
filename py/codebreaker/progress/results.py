"""One result a game, from which all stats are derived.

A result starts as a record of its own, so two tabs never fight over a counter. Results are
later moved into packs. A pack is never edited, only replaced by a new one that holds all it did,
and an id may be in several places at once: the outcome that got furthest is the one that counts.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from codebreaker.core.game import GRADES
from codebreaker.core.rules import LEVELS, LIMITS, Refusal
from codebreaker.progress.upgrades import (
    FIRST_PUZZLES,
    FIRST_PUZZLES_BOARDS,
    FIRST_PUZZLES_KIND,
    total_of,
)
from codebreaker.store.fields import ID, Json, field, matching, number, one_of, typed
from codebreaker.store.format import Format, unchanged
from codebreaker.store.records import Records

End: TypeAlias = Literal["open", "lost", "won"]

_ENDS: tuple[End, ...] = ("open", "lost", "won")
_RESULT_NAME = re.compile(f"result/{ID}")
_NAME = "[a-z0-9-]{0,40}"
_MOST_LOOSE = 40
_FULL_PACK = 10_000
_OF_A_DAY = re.compile(r".*-\d{4}-\d\d-\d\d")
CLEARED = "cleared"
"""In place of its total, for a result that outlasts a reset. It is in no figure of Stats."""


class Outcome(NamedTuple):
    mode: str
    """The total that it is in. See `Credit`."""
    level: str
    grade: str
    end: End
    guesses: int
    reveals: int
    hints: int
    tries: int = 0
    """At a puzzle. Earlier releases kept no count."""


class Pack:
    """Compared by identity, so that caching on it costs nothing however large it is."""

    def __init__(self, outcomes: Mapping[str, Outcome]) -> None:
        self.outcomes = outcomes


class Results:
    """Every stored result, with each id counted once."""

    def __init__(self, records: Records) -> None:
        self._packed, packed_counts = _merged(tuple(_packs(records).values()))
        self._loose = {
            game: furthest(outcome, self._packed.get(game, outcome))
            for game, outcome in _loose(records).items()
        }
        self.counts = packed_counts.copy()
        """How many games had each outcome."""
        self.counts.update(self._loose.values())
        self.counts.subtract(self._packed[game] for game in self._loose if game in self._packed)

    def get(self, game: str) -> Outcome | None:
        return self._loose.get(game) or self._packed.get(game)

    def by_id(self) -> dict[str, Outcome]:
        return {**self._packed, **self._loose}

    def matching(self, mode: str, level: str) -> Iterator[tuple[Outcome, int]]:
        return ((o, n) for o, n in self.counts.items() if n and (o.mode, o.level) == (mode, level))

    def wins(self, mode: str, level: str) -> int:
        return self.wins_by_length(mode, level).total()

    def wins_by_length(self, mode: str, level: str) -> Counter[int]:
        """How many games were won in each number of guesses."""
        wins: Counter[int] = Counter()
        for outcome, games in self.matching(mode, level):
            if outcome.end == "won":
                wins[outcome.guesses] += games
        return wins

    def solved(self, board: str, grade: str) -> list[tuple[Outcome, int]]:
        """The puzzles of that kind, in any total or cleared."""
        wanted = (board, grade, "won")
        return [(o, n) for o, n in self.counts.items() if n and (o.level, o.grade, o.end) == wanted]

    def ending_of(self, game: str) -> End:
        outcome = self.get(game)
        return outcome.end if outcome else "open"


def reset_results(records: Records, pack_id: str) -> None:
    """A puzzle that was solved stays on the path, and a day that was played stays played."""
    kept = {
        game: outcome._replace(mode=CLEARED)
        for game, outcome in Results(records).by_id().items()
        if (outcome.grade and outcome.end == "won")
        or (_OF_A_DAY.fullmatch(game) and outcome.end != "open")
    }
    for name in records.names("pack/"):
        records.delete_every_copy(name, PACK)
    _delete_loose(records)
    if kept:
        records.write(f"pack/{pack_id}", PACK, Pack(kept))


def furthest(*outcomes: Outcome) -> Outcome:
    return max(outcomes, key=lambda outcome: (_ENDS.index(outcome.end), outcome))


def is_result_name(name: str) -> bool:
    return _RESULT_NAME.fullmatch(name) is not None


def save_result(records: Records, game: str, outcome: Outcome) -> None:
    records.write(f"result/{game}", RESULT, outcome)


def pack_results(records: Records, pack_id: str, more: Mapping[str, Outcome] | None = None) -> None:
    """Once enough have gathered, move the loose results into a new pack, along with `more`."""
    loose = _loose(records)
    if len(loose) < _MOST_LOOSE and not more:
        return
    small = {
        name: pack for name, pack in _packs(records).items() if len(pack.outcomes) < _FULL_PACK
    }
    outcomes = _union([*(pack.outcomes for pack in small.values()), loose, more or {}])
    for name in small:
        records.delete(name, PACK)
    _delete_loose(records)
    records.write(f"pack/{pack_id}", PACK, Pack(outcomes))


def _packs(records: Records) -> dict[str, Pack]:
    return {name: pack for name in records.names("pack/") if (pack := records.read(name, PACK))}


def _loose(records: Records) -> dict[str, Outcome]:
    loose = {
        game: Outcome(FIRST_PUZZLES_KIND, board, GRADES[0], "won", 1, 0, int(not is_clean))
        for name, board in FIRST_PUZZLES_BOARDS.items()
        for game, is_clean in (records.read(name, FIRST_PUZZLES) or {}).items()
    }
    for name in filter(is_result_name, records.names("result/")):
        if copies := list(records.read_every_copy(name, RESULT)):
            game, outcome = name.removeprefix("result/"), furthest(*copies)
            loose[game] = outcome._replace(mode=total_of(game, outcome.mode))
    return loose


def _delete_loose(records: Records) -> None:
    for name in filter(is_result_name, records.names("result/")):
        records.delete_every_copy(name, RESULT)
    for name in FIRST_PUZZLES_BOARDS:
        records.delete(name, FIRST_PUZZLES)


@lru_cache(maxsize=1)
def _merged(packs: tuple[Pack, ...]) -> tuple[dict[str, Outcome], Counter[Outcome]]:
    outcomes = _union([pack.outcomes for pack in packs])
    return outcomes, Counter(outcomes.values())


def _union(collections: Sequence[Mapping[str, Outcome]]) -> dict[str, Outcome]:
    union: dict[str, Outcome] = {}
    for outcomes in collections:
        both = {game: furthest(union[game], outcomes[game]) for game in union.keys() & outcomes}
        union.update(outcomes)
        union.update(both)
    return union


def _decode_outcome(data: Json) -> Outcome:
    """Any mode, level and grade will do, so that another version's result hides no others."""
    level = matching(data.get("level"), _NAME, "level")
    most_rows = LEVELS[level].rows if level in LEVELS else max(LIMITS["rows"])
    outcome = Outcome(
        mode=matching(data.get("mode"), _NAME, "mode"),
        level=level,
        grade=matching(data.get("grade"), _NAME, "grade"),
        end=one_of(data.get("end"), _ENDS, "end"),
        guesses=number(data.get("guesses"), most_rows + 1, "guesses"),
        reveals=number(data.get("reveals"), 2, "reveals"),
        hints=number(data.get("hints"), 10_000, "hints"),
        tries=number(data.get("tries", 0), 10**8, "tries"),
    )
    if outcome.end == "won" and not outcome.guesses:
        raise Refusal("It is a win without a guess.")
    return outcome


def _decode_pack(data: Json) -> Pack:
    groups: list[dict[str, Outcome]] = []
    for item in field(data, "groups", list):
        group = typed(item, dict, "groups")
        games = matching(group.get("ids"), f"{ID}(?: {ID})*+", "ids").split()
        outcome = _decode_outcome(group)
        groups.append(dict.fromkeys(games, outcome))
        for game in games if outcome.grade else ():
            if (total := total_of(game, outcome.mode)) != outcome.mode:
                groups[-1][game] = outcome._replace(mode=total)
    return Pack(_union(groups))


def _encode_pack(pack: Pack) -> Json:
    groups: dict[Outcome, list[str]] = {}
    for game, outcome in pack.outcomes.items():
        groups.setdefault(outcome, []).append(game)
    return {"groups": [{**o._asdict(), "ids": " ".join(games)} for o, games in groups.items()]}


RESULT = Format(_decode_outcome, Outcome._asdict, upgrades=(unchanged, unchanged))
PACK = Format(_decode_pack, _encode_pack, upgrades=(unchanged, unchanged))
