"""What a teacher decides about who is who: renaming, merging, splitting and removing rows."""

from itertools import combinations

from codebreaker.app.messages import Command, Reply
from codebreaker.app.modes import Context
from codebreaker.features.classroom.messages import AboutFile, AboutPupil, PupilText, TwoPupils
from codebreaker.features.classroom.pupils import Pupil, pupil_at, pupils
from codebreaker.features.classroom.saved import (
    FILE,
    MARKED,
    ROW,
    TEXT,
    Row,
    digest,
    every,
    save_file,
    save_row,
)
from codebreaker.store.player import valid_name
from codebreaker.store.records import Records
from codebreaker.text.people import read_alike


def may_be_one(everyone: list[Pupil]) -> list[tuple[Pupil, Pupil]]:
    """Pairs that have one name, or one player's id. A row is offered to only one earlier row."""
    pairs: dict[str, tuple[Pupil, Pupil]] = {}
    for one, other in combinations(everyone, 2):
        is_settled = one.key in other.row.apart or other.key in one.row.apart
        if not is_settled and (have_one_name(one, other) or _ids(one) & _ids(other)):
            pairs.setdefault(other.key, (one, other))
    return list(pairs.values())


def have_one_name(one: Pupil, other: Pupil) -> bool:
    are_named = all(p.row.name or any(f.is_named for f in p.files) for p in (one, other))
    return are_named and read_alike(one.name, other.name)


def _ids(pupil: Pupil) -> set[str]:
    return {file.player_id for file in pupil.files if file.player_id}


def on_rename_pupil(context: Context, command: PupilText) -> Reply:
    row = pupil_at(context.records, command["pupil"]).row
    save_row(context.records, row._replace(name=valid_name(command["text"], taken=())))
    return Reply()


def on_merge_pupils(context: Context, command: TwoPupils) -> Reply:
    one, other = (pupil_at(context.records, key) for key in (command["pupil"], command["other"]))
    if one.key != other.key:
        _merge(context.records, one, other)
    return Reply()


def on_merge_namesakes(context: Context, command: Command) -> Reply:
    """Each pass merges rows that no other merge in it touches."""
    while pairs := [p for p in may_be_one(pupils(context.records)) if have_one_name(*p)]:
        touched: set[str] = set()
        for one, other in pairs:
            if touched.isdisjoint({one.key, other.key}):
                _merge(context.records, one, other)
                touched |= {one.key, other.key}
    return Reply()


def _merge(records: Records, kept: Pupil, gone: Pupil) -> None:
    """Both comments are kept, and the higher of two marks that the teacher has set."""
    comments, overruled = dict(kept.row.comments), dict(kept.row.overruled)
    for exercise, comment in gone.row.comments:
        comments[exercise] = "\n".join(dict.fromkeys([comments.get(exercise, comment), comment]))
    for exercise, steps in gone.row.overruled:
        overruled[exercise] = max(steps, overruled.get(exercise, 0))
    save_row(
        records,
        Row(
            kept.key,
            kept.row.name or gone.row.name,
            (*kept.row.merged, gone.key, *gone.row.merged),
            kept.row.apart + gone.row.apart,
            tuple(comments.items()),
            tuple(overruled.items()),
        ),
    )
    records.delete(f"row/{gone.key}", ROW)
    for file in gone.files:
        save_file(records, file._replace(row=kept.key))


def on_keep_apart(context: Context, command: TwoPupils) -> Reply:
    one, other = (pupil_at(context.records, key) for key in (command["pupil"], command["other"]))
    save_row(context.records, one.row._replace(apart=(*one.row.apart, other.key)))
    save_row(context.records, other.row._replace(apart=(*other.row.apart, one.key)))
    return Reply()


def on_split_file(context: Context, command: AboutFile) -> Reply:
    """If it takes back a merge, that pupil's later files follow it."""
    records, pupil = context.records, pupil_at(context.records, command["pupil"])
    staying = [file for file in pupil.files if file.key != command["file"]]
    file = next((each for each in pupil.files if each.key == command["file"]), None)
    if not (file and staying):
        return Reply()
    is_the_senders_last = all(each.sender != file.sender for each in staying)
    takes_back_a_merge = is_the_senders_last and file.sender in pupil.row.merged
    key = file.sender if takes_back_a_merge else digest("split", file.key)
    merged = tuple(each for each in pupil.row.merged if each != key)
    save_row(records, pupil.row._replace(merged=merged, apart=(*pupil.row.apart, key)))
    save_file(records, file._replace(row=key))
    return Reply()


def on_remove_pupil(context: Context, command: AboutPupil) -> Reply:
    records, pupil = context.records, pupil_at(context.records, command["pupil"])
    records.delete(f"row/{pupil.key}", ROW)
    for file in pupil.files:
        records.delete(f"file/{file.key}", FILE)
    others = (sent for file in every(records, "file", FILE) for sent in file.work.values())
    still_used = {text for sent in others for text in sent.texts}
    for standing in pupil.standings.values():
        for text in {version.text for version in standing.versions} - still_used:
            records.delete(f"text/{text}", TEXT)
            records.delete(f"mark/{standing.exercise}/{text}", MARKED)
    return Reply()
