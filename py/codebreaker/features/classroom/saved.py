"""The class as it is kept. Nothing that a pupil sent is ever replaced.

A text, a mark and a file are each named by their content, so the order in which they arrive does
not matter, and a program is marked only once. A row holds only what the teacher has decided.
"""

import json
from collections.abc import Callable
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar

from codebreaker.school.exercises import EXERCISES
from codebreaker.school.handed_in import OTHER
from codebreaker.school.marks import valid_mark
from codebreaker.school.messages import Mark
from codebreaker.school.programs import valid_help, valid_text
from codebreaker.store.fields import ID, Json, field, matching, number, one_of, typed
from codebreaker.store.format import Format
from codebreaker.store.records import Records

T = TypeVar("T")

COLUMNS = (*EXERCISES, OTHER)


class Sent(NamedTuple):
    """What one file has for one exercise."""

    texts: tuple[str, ...]
    """Their digests, the present program's first."""
    opened: tuple[str, ...] | None = None
    """The help, if the file says."""
    is_trying: bool = False


class File(NamedTuple):
    key: str
    sender: str
    """The key of whoever it says that it is from."""
    name: str
    """The pupil's, or else the best that the file's own name gives."""
    file_name: str
    work: dict[str, Sent]
    player_id: str = ""
    is_named: bool = True
    """False for a name such as "mastermind", which is nobody's."""
    path: tuple[str, ...] = ()
    """The routes of the stops that it says are done."""
    path_records: dict[str, str] | None = None
    """To be given back with the rest."""
    row: str = ""
    """The sender's, until the teacher merges or splits."""


class Row(NamedTuple):
    key: str
    name: str = ""
    merged: tuple[str, ...] = ()
    """The keys of the rows that were merged into it. Their later files come here."""
    apart: tuple[str, ...] = ()
    """The keys of rows that the teacher says are other pupils."""
    comments: tuple[tuple[str, str], ...] = ()
    overruled: tuple[tuple[str, int], ...] = ()


class Marked(NamedTuple):
    mark: Mark
    is_current: bool = True
    """False for a mark by an earlier release's checks. It stands until it is checked again."""


def digest(*parts: object) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()[:12]


def _keys(data: Json, name: str) -> tuple[str, ...]:
    return tuple(matching(each, ID, name) for each in field(data, name, list))


def _texts(data: Json, name: str) -> tuple[str, ...]:
    return tuple(typed(each, str, name) for each in field(data, name, list))


def by_exercise(data: Json, name: str, decode: Callable[[Any], T]) -> dict[str, T]:
    return {one_of(k, COLUMNS, name): decode(v) for k, v in field(data, name, dict).items()}


def _decode_sent(value: object) -> Sent:
    data = typed(value, dict, "work")
    opened = None if data.get("opened") is None else field(data, "opened", list)
    return Sent(
        _keys(data, "texts"),
        None if opened is None else tuple(map(valid_help, opened)),
        field(data, "is_trying", bool),
    )


def _decode_file(data: Json) -> File:
    records = typed(data.get("path_records") or {}, dict, "path_records")
    return File(
        matching(data.get("key"), ID, "key"),
        matching(data.get("sender"), ID, "sender"),
        field(data, "name", str),
        field(data, "file_name", str),
        by_exercise(data, "work", _decode_sent),
        matching(data.get("player_id"), f"({ID})?", "player_id"),
        field(data, "is_named", bool),
        _texts(data, "path"),
        {name: typed(text, str, "path_records") for name, text in records.items()} or None,
        matching(data.get("row"), ID, "row"),
    )


def _decode_row(data: Json) -> Row:
    return Row(
        matching(data.get("key"), ID, "key"),
        field(data, "name", str),
        _keys(data, "merged"),
        _keys(data, "apart"),
        tuple(by_exercise(data, "comments", lambda text: typed(text, str, "comments")).items()),
        tuple(by_exercise(data, "overruled", lambda n: number(n, 99, "overruled")).items()),
    )


TEXT = Format(
    lambda data: valid_text(field(data, "text", str)),
    lambda text: {"text": text},
    lambda text: f"text/{digest(text)}",
)
MARKED = Format(
    lambda data: Marked(valid_mark(field(data, "mark", dict)), field(data, "is_current", bool)),
    Marked._asdict,
)
FILE = Format(
    _decode_file,
    lambda file: file._asdict() | {"work": {k: sent._asdict() for k, sent in file.work.items()}},
    lambda file: f"file/{file.key}",
)
ROW = Format(
    _decode_row,
    lambda row: row._asdict() | {"comments": dict(row.comments), "overruled": dict(row.overruled)},
    lambda row: f"row/{row.key}",
)
CLASS_LIST: Format[tuple[str, ...]] = Format(
    lambda data: _texts(data, "names"), lambda names: {"names": names}
)
FORMATS: dict[str, Format[Any]] = {
    "text": TEXT,
    "mark": MARKED,
    "file": FILE,
    "row": ROW,
    "list": CLASS_LIST,
}


def every(records: Records, kind: str, form: Format[T]) -> list[T]:
    return [found for name in records.names(f"{kind}/") if (found := records.read(name, form))]


def save_text(records: Records, text: str) -> str:
    records.write(f"text/{digest(text)}", TEXT, text)
    return digest(text)


def text_of(records: Records, key: str) -> str:
    return records.read(f"text/{key}", TEXT) or ""


def marked(records: Records, exercise: str, text: str) -> Marked | None:
    return records.read(f"mark/{exercise}/{text}", MARKED)


def save_marked(records: Records, exercise: str, text: str, result: Marked) -> None:
    records.write(f"mark/{exercise}/{text}", MARKED, result)


def save_file(records: Records, file: File) -> None:
    records.write(f"file/{file.key}", FILE, file)


def save_row(records: Records, row: Row) -> None:
    records.write(f"row/{row.key}", ROW, row)


def size_of(records: Records) -> int:
    """A record is ASCII, so a character is a byte."""
    return sum(len(key) + len(records.text(key)) for key in records.keys(""))
