"""A class as earlier releases kept it: one record for each pupil, with their latest programs."""

from typing import NamedTuple

from codebreaker.features.classroom.arrivals import admit
from codebreaker.features.classroom.saved import (
    File,
    Marked,
    Sent,
    by_exercise,
    digest,
    marked,
    save_marked,
    save_text,
)
from codebreaker.school.marks import valid_mark
from codebreaker.school.messages import Mark
from codebreaker.school.programs import valid_text
from codebreaker.store.fields import ID, Json, field, matching, typed
from codebreaker.store.format import Format
from codebreaker.store.records import Records


class _Pupil(NamedTuple):
    key: str
    name: str
    programs: dict[str, str]
    path: tuple[str, ...]
    marks: dict[str, Mark]


def _decode(data: Json) -> _Pupil:
    return _Pupil(
        matching(data.get("key"), ID, "key"),
        field(data, "name", str),
        by_exercise(data, "programs", lambda text: valid_text(typed(text, str, "programs"))),
        tuple(typed(route, str, "path") for route in field(data, "path", list)),
        by_exercise(data, "marks", lambda mark: valid_mark(typed(mark, dict, "marks"))),
    )


_PUPIL = Format(_decode, _Pupil._asdict)


def upgrade(records: Records) -> None:
    """Before every command, since a tab on one of those may still be adding pupils."""
    for name in records.names("pupil/"):
        if not (pupil := records.read(name, _PUPIL)):
            continue
        texts = {exercise: save_text(records, text) for exercise, text in pupil.programs.items()}
        work = {exercise: Sent((text,), is_trying=True) for exercise, text in texts.items()}
        key = digest(pupil.key, texts, pupil.path)
        admit(records, File(key, pupil.key, pupil.name, "", work, path=pupil.path))
        for exercise in pupil.marks.keys() & texts:
            if not marked(records, exercise, texts[exercise]):
                result = Marked(pupil.marks[exercise], is_current=False)
                save_marked(records, exercise, texts[exercise], result)
        records.delete(name, _PUPIL)
