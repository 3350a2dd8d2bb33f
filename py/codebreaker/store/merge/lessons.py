"""Merging the lessons done, and the place reached in each of the others."""

from codebreaker.store.lessons import PROGRESS, Progress, keep_place, place_in, places
from codebreaker.store.merge.merged import Merged
from codebreaker.store.records import Records


def merge_lessons(ours: Records, theirs: Records, merged: Merged) -> None:
    if not (latest := theirs.read("lessons", PROGRESS)):
        return
    mine = ours.read("lessons", PROGRESS) or Progress()
    done = tuple(sorted({*mine.done, *latest.done}))
    if news := len(done) - len(set(mine.done)):
        ours.write("lessons", PROGRESS, mine._replace(done=done))
        merged.lessons_done = news
    for other in places(theirs):
        if other.has_play and other.lesson not in done:
            _merge_place(ours, other, merged)


def _merge_place(ours: Records, other: Progress, merged: Merged) -> None:
    mine = place = place_in(ours, other.lesson)
    if not mine or not mine.has_play or other.turn > mine.turn:
        place = other
    elif other.turn == mine.turn:
        # With another seed, the notes may be about another position.
        is_same_task = other.seed == mine.seed
        if is_same_task:
            place = mine._replace(notes=mine.notes.joined(other.notes))
        if mine.notes.clash_with(other.notes) if is_same_task else other.notes.facts:
            merged.lessons_kept.append(other.lesson)
    elif other.notes.facts and other.seed != mine.seed:
        merged.lessons_kept.append(other.lesson)
    if place and place != mine:
        keep_place(ours, place)
        merged.lessons_begun += 1
