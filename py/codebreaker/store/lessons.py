"""Which lessons are done, and how far the current one has got."""

from typing import NamedTuple

from codebreaker.core.notes import NO_NOTES, Notes
from codebreaker.core.rules import LEVELS
from codebreaker.store.fields import Json, field, matching, number
from codebreaker.store.format import Format
from codebreaker.store.hints import decode_notes, encode_notes

_NAME = "[a-z_]{1,40}"
SEEDS = 2**32


class Progress(NamedTuple):
    done: tuple[str, ...] = ()
    lesson: str = ""
    task: int = 0
    seed: int = 0
    """Makes the practice positions."""
    notes: Notes = NO_NOTES
    is_shown: bool = False
    is_solved: bool = False


def _decode(data: Json) -> Progress:
    return Progress(
        tuple(matching(name, _NAME, "done") for name in field(data, "done", list)),
        matching(data.get("lesson"), f"({_NAME})?", "lesson"),
        number(data.get("task"), 10**6, "task"),
        number(data.get("seed"), SEEDS, "seed"),
        decode_notes(LEVELS["normal"], field(data, "notes", list)),
        field(data, "is_shown", bool),
        field(data, "is_solved", bool),
    )


PROGRESS = Format(_decode, lambda p: p._asdict() | {"notes": encode_notes(p.notes)})
