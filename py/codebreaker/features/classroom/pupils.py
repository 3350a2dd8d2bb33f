"""Each pupil's standing, worked out from their files. A mark is that of their best version."""

from collections import Counter, defaultdict
from typing import NamedTuple

from codebreaker.core.rules import Refusal
from codebreaker.features.classroom.class_list import listed_as, listed_names
from codebreaker.features.classroom.messages import CellState
from codebreaker.features.classroom.saved import COLUMNS, FILE, ROW, File, Row, every, marked
from codebreaker.school.exercises import EXERCISES, exercise_named
from codebreaker.school.handed_in import OTHER
from codebreaker.school.messages import Mark
from codebreaker.store.records import Records
from codebreaker.text.catalogue import _
from codebreaker.text.people import as_read


class Version(NamedTuple):
    text: str
    """Its digest."""
    mark: Mark | None
    is_trying: bool


class Standing(NamedTuple):
    """In one exercise."""

    exercise: str
    versions: list[Version]
    """The best first."""
    opened: set[str] | None
    comment: str
    overruled: int | None

    @property
    def mark(self) -> Mark | None:
        return self.versions[0].mark

    @property
    def steps(self) -> int | None:
        if self.overruled is not None:
            return self.overruled
        return self.mark["steps"] if self.mark else None

    @property
    def state(self) -> CellState:
        marks = [version.mark for version in self.versions]
        if self.exercise == OTHER:
            return "begun" if self.comment else "unsure"
        if (self.steps or 0) >= exercise_named(self.exercise).steps_to_pass:
            return "passed"
        if self.overruled is not None:
            return "begun"
        if None in marks:
            return "unchecked"
        if doubts := [mark["doubt"] for mark in marks if mark and mark["doubt"]]:
            return doubts[0]
        return "stuck" if self.versions[0].is_trying else "begun"

    @property
    def has_opened_a_solution(self) -> bool:
        return any(piece.endswith(".s") for piece in self.opened or ())

    @property
    def result(self) -> str:
        """In a few words."""
        match self.state:
            case "passed":
                return _("Passed, solution opened") if self.has_opened_a_solution else _("Passed")
            case "unchecked":
                return _("Not checked")
            case "unsure":
                return _("Needs a look")
            case "unfinished":
                return _("Not finished")
            case "stuck":
                return (self.mark["mistake"] if self.mark else "") or _("Not passed")
        return _("Looked at") if self.exercise == OTHER else _("Under way")


class Pupil(NamedTuple):
    row: Row
    name: str
    files: list[File]
    standings: dict[str, Standing]
    shown_as: str = ""
    """With a number after it for a namesake, or only a number while names are hidden."""

    @property
    def key(self) -> str:
        return self.row.key

    @property
    def steps(self) -> int:
        return sum(self.standings[name].steps or 0 for name in EXERCISES if name in self.standings)

    @property
    def path(self) -> set[str]:
        return {route for file in self.files for route in file.path}

    @property
    def best_strategy(self) -> Mark | None:
        marks = (v.mark for standing in self.standings.values() for v in standing.versions)
        played = (mark for mark in marks if mark and mark["total"])
        return min(played, key=lambda mark: (mark["total"], mark["worst"]), default=None)


def pupils(records: Records, hides_names: bool = False) -> list[Pupil]:
    """In the order of their keys, which tells nothing. The page sorts them."""
    files: dict[str, list[File]] = defaultdict(list)
    for file in every(records, "file", FILE):
        files[file.row].append(file)
    names, namesakes, found = listed_names(records), Counter[str](), []
    for number, key in enumerate(sorted(files), 1):
        pupil = _pupil(records, records.read(f"row/{key}", ROW) or Row(key), files[key], names)
        namesakes.update([same := as_read(pupil.name)])
        shown_as = f"{pupil.name} ({namesakes[same]})" if namesakes[same] > 1 else pupil.name
        hidden = _("Pupil {number}", number=number)
        found.append(pupil._replace(shown_as=hidden if hides_names else shown_as))
    return found


def pupil_at(records: Records, key: str, hides_names: bool = False) -> Pupil:
    row_at(records, key)
    return next(pupil for pupil in pupils(records, hides_names) if pupil.key == key)


def row_at(records: Records, key: str) -> Row:
    if not any(file.row == key for file in every(records, "file", FILE)):
        raise Refusal("That pupil is no longer in the class.")
    return records.read(f"row/{key}", ROW) or Row(key)


def _pupil(records: Records, row: Row, files: list[File], names: tuple[str, ...]) -> Pupil:
    own = min(files, key=lambda file: (not file.player_id, not file.is_named, file.name)).name
    exercises = [name for name in COLUMNS if any(name in file.work for file in files)]
    standings = {name: _standing(records, row, files, name) for name in exercises}
    return Pupil(row, row.name or listed_as(own, names) or own, files, standings)


def _standing(records: Records, row: Row, files: list[File], exercise: str) -> Standing:
    sent = [file.work[exercise] for file in files if exercise in file.work]
    trying = {each.texts[0] for each in sent if each.is_trying and each.texts}
    versions = []
    for text in sorted({text for each in sent for text in each.texts}):
        result = marked(records, exercise, text)
        versions.append(Version(text, result.mark if result else None, text in trying))
    reports = [each.opened for each in sent if each.opened is not None]
    return Standing(
        exercise,
        sorted(versions, key=_rank),
        {piece for each in reports for piece in each} if reports else None,
        dict(row.comments).get(exercise, ""),
        dict(row.overruled).get(exercise),
    )


def _rank(version: Version) -> tuple[int, bool, int, bool]:
    """Most steps, then the lowest total, then one that goes on to the next step."""
    steps, total = (version.mark["steps"], version.mark["total"]) if version.mark else (-1, 0)
    return -steps, not total, total, not version.is_trying
