"""Which lessons are done, and how far each has got.

The record `lessons` holds those done, and the place in the lesson last worked on. The place in any
other lesson is set aside as `lessons/<lesson>`. `own_lesson` is the place in a lesson on a position
from one of the player's games.
"""

from collections.abc import Callable, Collection
from typing import Literal, NamedTuple, TypeAlias, get_args

from codebreaker.coach.difficulty import TELLING_APART
from codebreaker.core.notes import NO_NOTES, Notes
from codebreaker.core.rules import LEVELS, LIMITS, Rules
from codebreaker.progress.milestones import has_won_without_help
from codebreaker.progress.misses import forgive
from codebreaker.store.fields import Json, field, matching, number, one_of
from codebreaker.store.format import Format, adding
from codebreaker.store.hints import decode_notes, encode_notes
from codebreaker.store.merging import Merging
from codebreaker.store.records import Records
from codebreaker.text.catalogue import _, ngettext, series

_NAME = "[a-z_]{1,40}"
SEEDS = 2**32
_THE_RULES = ("exact_pegs", "partial_pegs", "break_a_code")

Test: TypeAlias = Literal["", "asked", "failed"]
"""For a player who says that they know the lesson, and is asked one question."""


class LessonPlace(NamedTuple):
    done: tuple[str, ...] = ()
    lesson: str = ""
    task: int = 0
    seed: int = 0
    """Makes the practice positions."""
    notes: Notes = NO_NOTES
    is_shown: bool = False
    is_solved: bool = False
    test: Test = ""
    guess: str = ""
    """The latest that was checked, in a task that asks for a code."""

    @property
    def turn(self) -> int:
        return 2 * self.task + self.is_solved

    @property
    def has_play(self) -> bool:
        return bool(self.turn or self.notes.facts)


def latest_place(records: Records) -> LessonPlace:
    return records.read("lessons", LESSON_PLACE) or LessonPlace()


def place_in(records: Records, lesson: str) -> LessonPlace | None:
    if (latest := latest_place(records)).lesson == lesson:
        return latest
    place = records.read(f"lessons/{lesson}", LESSON_PLACE)
    return place._replace(done=latest.done) if place and place.lesson == lesson else None


def places(records: Records) -> list[LessonPlace]:
    set_aside = (name.removeprefix("lessons/") for name in records.names("lessons/"))
    lessons = dict.fromkeys([latest_place(records).lesson, *set_aside])
    return [place for lesson in lessons if lesson and (place := place_in(records, lesson))]


def work_on(records: Records, place: LessonPlace) -> None:
    """Save `place` as the latest. A lesson left at its end starts afresh the next time."""
    last = latest_place(records)
    records.write("lessons", LESSON_PLACE, place)
    records.delete(f"lessons/{place.lesson}", LESSON_PLACE)
    is_at_its_end = last.is_solved and last.lesson in last.done
    if last.lesson not in ("", place.lesson) and not is_at_its_end:
        keep_place(records, last)


def lessons_done(records: Records) -> set[str]:
    """Whoever has won without help knows the rules."""
    return {*latest_place(records).done, *(_THE_RULES if has_won_without_help(records) else ())}


def finish_lesson(records: Records, lesson: str) -> None:
    """By whichever way in. It gets its tick, and is no longer offered."""
    _tick(records, lesson)
    forgive(records, lesson)


def tick_what_was_shown(records: Records, needs: Collection[str]) -> None:
    """By a puzzle solved at the first try."""
    also = ("small_groups",) if TELLING_APART in needs else ("could_it_win",)
    _tick(records, *_THE_RULES, *needs, *also)


def _tick(records: Records, *lessons: str) -> None:
    latest = latest_place(records)
    done = tuple(sorted({*latest.done, *lessons}))
    records.write("lessons", LESSON_PLACE, latest._replace(done=done))


def keep_place(records: Records, place: LessonPlace) -> None:
    """Save `place` without changing which lessons are done, or which is the latest."""
    if (latest := latest_place(records)).lesson in ("", place.lesson):
        records.write("lessons", LESSON_PLACE, place._replace(done=latest.done))
    else:
        records.write(f"lessons/{place.lesson}", LESSON_PLACE, place._replace(done=()))


def _decode(data: Json, largest: Rules = LEVELS["normal"]) -> LessonPlace:
    return LessonPlace(
        tuple(matching(name, _NAME, "done") for name in field(data, "done", list)),
        matching(data.get("lesson"), f"({_NAME})?", "lesson"),
        number(data.get("task"), 10**6, "task"),
        number(data.get("seed"), SEEDS, "seed"),
        decode_notes(largest, field(data, "notes", list)),
        field(data, "is_shown", bool),
        field(data, "is_solved", bool),
        one_of(data.get("test"), get_args(Test), "test"),
        matching(data.get("guess"), "([1-6]{2,4})?", "guess"),
    )


LESSON_PLACE = Format(
    _decode,
    lambda place: place._asdict() | {"notes": encode_notes(place.notes)},
    upgrades=(adding(test="", guess=""),),
)
_LARGEST = Rules(max(LIMITS["pegs"]), max(LIMITS["colours"]))
OWN_LESSON = LESSON_PLACE._replace(decode=lambda data: _decode(data, _LARGEST))
"""Its `seed` tells one position from another."""


def merge_lessons(merging: Merging, title_of: Callable[[str], str]) -> None:
    ours = merging.ours
    own = merging.theirs.read("own_lesson", OWN_LESSON)
    if own and not ours.read("own_lesson", OWN_LESSON):
        ours.write("own_lesson", OWN_LESSON, own)
    mine, other = latest_place(ours), latest_place(merging.theirs)
    done = tuple(sorted({*mine.done, *other.done}))
    if n := len(done) - len(set(mine.done)):
        ours.write("lessons", LESSON_PLACE, mine._replace(done=done))
        merging.added.append(ngettext("{n} lesson done", "{n} lessons done", n))
    begun = [
        place for place in places(merging.theirs) if place.has_play and place.lesson not in done
    ]
    if n := sum(_merge_place(merging, place, title_of(place.lesson)) for place in begun):
        merging.added.append(ngettext("your place in {n} lesson", "your place in {n} lessons", n))


def _merge_place(merging: Merging, other: LessonPlace, title: str) -> bool:
    """Keep the further place in one lesson. True if that changed anything here."""
    mine = place_in(merging.ours, other.lesson)
    if not mine or not mine.has_play or other.turn > mine.turn:
        keep_place(merging.ours, other)
        return True
    # With another seed, the backup's notes may be about another position.
    is_same_task = (other.seed, other.turn) == (mine.seed, mine.turn)
    notes = mine.notes.joined(other.notes) if is_same_task else mine.notes
    left_out = mine.notes.clash_with(other.notes) if is_same_task else other.notes.facts
    if left_out and (is_same_task or other.seed != mine.seed):
        merging.report_kept(series([_("Lessons"), title]))
    keep_place(merging.ours, mine._replace(notes=notes))
    return notes != mine.notes
