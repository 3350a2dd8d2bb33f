"""The class as it is kept: one record for each pupil."""

import json
from collections import Counter
from typing import NamedTuple

from codebreaker.app.backups import LAST_MOMENT
from codebreaker.core.rules import Refusal
from codebreaker.school.exercises import EXERCISES, exercise_named
from codebreaker.school.marks import valid_mark
from codebreaker.school.messages import Mark
from codebreaker.school.programs import valid_text
from codebreaker.store.fields import ID, Json, field, matching, number, one_of, typed
from codebreaker.store.format import Format
from codebreaker.store.records import Records
from codebreaker.text.catalogue import _
from codebreaker.text.people import as_read

MOST_PUPILS, MOST_BYTES = 60, 1_000_000
_ROOM_FOR_A_MARK = 500
"""Enough for one without its advice and its case."""


class Pupil(NamedTuple):
    key: str
    name: str
    arrived: int
    """The first to arrive has the lowest."""
    saved: int
    """When the file was made, in milliseconds since 1970."""
    programs: dict[str, str]
    path: tuple[str, ...]
    """The routes of the stops that the file says are done."""
    marks: dict[str, Mark]

    def has_passed(self, exercise: str) -> bool:
        mark = self.marks.get(exercise)
        return bool(mark and mark["steps"] >= exercise_named(exercise).steps_to_pass)

    def has_a_worked_solution(self, exercise: str) -> bool:
        solutions = (step.solution.strip() for step in exercise_named(exercise).steps)
        return self.programs[exercise].strip() in solutions

    def result(self, exercise: str) -> str:
        """In a few words."""
        if exercise not in self.marks:
            return _("Not checked") if exercise in self.programs else _("Not begun")
        if not self.has_passed(exercise):
            return self.marks[exercise]["mistake"] or _("Not passed")
        return (
            _("Passed with the solution") if self.has_a_worked_solution(exercise) else _("Passed")
        )

    @property
    def best_strategy(self) -> Mark | None:
        played = (mark for mark in self.marks.values() if mark["total"])
        return min(played, key=lambda mark: mark["total"], default=None)


def _decode(data: Json) -> Pupil:
    def by_exercise(name: str) -> dict[str, object]:
        return {one_of(k, EXERCISES, name): v for k, v in field(data, name, dict).items()}

    return Pupil(
        matching(data.get("key"), ID, "key"),
        field(data, "name", str),
        number(data.get("arrived"), 10**9, "arrived"),
        number(data.get("saved"), LAST_MOMENT, "saved"),
        {k: valid_text(typed(v, str, "programs")) for k, v in by_exercise("programs").items()},
        tuple(typed(route, str, "path") for route in field(data, "path", list)),
        {k: valid_mark(typed(v, dict, "marks")) for k, v in by_exercise("marks").items()},
    )


PUPIL = Format(_decode, Pupil._asdict, lambda pupil: f"pupil/{pupil.key}")


def pupils(records: Records) -> list[Pupil]:
    found = (records.read(name, PUPIL) for name in records.names("pupil/"))
    return sorted(filter(None, found), key=lambda pupil: pupil.arrived)


def class_list(records: Records, hides_names: bool = False) -> list[tuple[str, Pupil]]:
    """Each with the name to show. Hidden names are numbered in an order that tells nothing."""
    if hides_names:
        shuffled = sorted(pupils(records), key=lambda pupil: pupil.key)
        return [(_("Pupil {number}", number=n), pupil) for n, pupil in enumerate(shuffled, 1)]
    namesakes: Counter[str] = Counter()
    named = []
    for pupil in sorted(pupils(records), key=lambda pupil: as_read(pupil.name)):
        namesakes.update([name := as_read(pupil.name)])
        number = f" ({namesakes[name]})" if namesakes[name] > 1 else ""
        named.append((pupil.name + number, pupil))
    return named


def listed(records: Records, key: str, hides_names: bool = False) -> tuple[str, Pupil]:
    for name, pupil in class_list(records, hides_names):
        if pupil.key == key:
            return name, pupil
    raise Refusal("That pupil is no longer in the class.")


def save_pupil(records: Records, pupil: Pupil) -> None:
    if not _fits(records, pupil):
        raise Refusal("The class would take more than 1 MB. Remove a pupil first.")
    records.write(f"pupil/{pupil.key}", PUPIL, pupil)


def save_mark(records: Records, pupil: Pupil, exercise: str, mark: Mark) -> None:
    marked = pupil._replace(marks=pupil.marks | {exercise: valid_mark(dict(mark))})
    if not _fits(records, marked):
        marked.marks[exercise] |= {"advice": [], "case": []}
    records.write(f"pupil/{pupil.key}", PUPIL, marked)


def _fits(records: Records, pupil: Pupil) -> bool:
    """With room for every mark still to come. A record is ASCII, so a character is a byte."""
    name = f"pupil/{pupil.key}"
    stored = sum(len(key) + len(records.text(key)) for key in records.keys("") if key != name)
    everyone = [pupil, *(each for each in pupils(records) if each.key != pupil.key)]
    to_come = sum(len(each.programs) - len(each.marks) for each in everyone)
    own = len(name) + len(json.dumps(PUPIL.to_json(pupil)))
    return stored + own + to_come * _ROOM_FOR_A_MARK <= MOST_BYTES
