"""Which programs are to be checked, their marks, and what the teacher adds to those."""

from codebreaker.app.messages import Command, Reply
from codebreaker.app.modes import Context
from codebreaker.core.rules import Refusal
from codebreaker.core.work import Work
from codebreaker.features.classroom.messages import (
    ClassReply,
    Overrule,
    PupilText,
    ToCheck,
    WithMarks,
)
from codebreaker.features.classroom.pupils import Pupil, pupils, row_at
from codebreaker.features.classroom.saved import (
    COLUMNS,
    Marked,
    marked,
    save_marked,
    save_row,
    text_of,
)
from codebreaker.school.definitions import leaves_python_as_it_was
from codebreaker.school.exercises import EXERCISES, exercise_named
from codebreaker.school.handed_in import LONGEST_COMMENT, OTHER
from codebreaker.school.marks import valid_mark
from codebreaker.store.fields import number, one_of
from codebreaker.store.records import Records


def unchecked(records: Records, everyone: list[Pupil]) -> dict[tuple[str, str], str]:
    """From each exercise and text to the first pupil who has it."""
    found: dict[tuple[str, str], str] = {}
    for pupil in everyone:
        for exercise, standing in pupil.standings.items():
            for version in standing.versions if exercise != OTHER else ():
                result = marked(records, exercise, version.text)
                if not (result and result.is_current):
                    found.setdefault((exercise, version.text), pupil.key)
    return found


def on_programs_to_check(context: Context, command: Command) -> Work[Reply]:
    """In batches that can each share a sandbox."""
    batches: dict[object, list[ToCheck]] = {}
    for (exercise, text), pupil in unchecked(context.records, pupils(context.records)).items():
        program = text_of(context.records, text)
        sandbox = pupil if leaves_python_as_it_was(program) else (exercise, text)
        batches.setdefault(sandbox, []).append(
            ToCheck(exercise=exercise, text=text, program=program)
        )
        yield
    return ClassReply(to_check=list(batches.values()))


def on_marks(context: Context, command: WithMarks) -> Reply:
    """A step that an earlier check gave is never taken away."""
    records = context.records
    for each in command["marks"]:
        exercise, mark = (
            one_of(each["exercise"], EXERCISES, "exercise"),
            valid_mark(dict(each["mark"])),
        )
        before = marked(records, exercise, each["text"])
        if before and before.mark["steps"] > mark["steps"]:
            mark = before.mark
        # Its pupil may have been removed meanwhile.
        if records.keys(f"text/{each['text']}"):
            save_marked(records, exercise, each["text"], Marked(mark))
    return Reply()


def on_comment(context: Context, command: PupilText) -> Reply:
    row, text = row_at(context.records, command["pupil"]), command["text"]
    exercise = one_of(command["exercise"], COLUMNS, "exercise")
    if len(text) > max(LONGEST_COMMENT, len(dict(row.comments).get(exercise, ""))):
        raise Refusal("A comment can have up to {most} characters.", most=LONGEST_COMMENT)
    comments = dict(row.comments) | {exercise: text}
    kept = tuple(each for each in comments.items() if each[1].strip())
    save_row(context.records, row._replace(comments=kept))
    return Reply()


def on_overrule(context: Context, command: Overrule) -> Reply:
    row, exercise = row_at(context.records, command["pupil"]), command["exercise"]
    overruled = {name: steps for name, steps in row.overruled if name != exercise}
    if command["steps"] is not None:
        overruled[exercise] = number(
            command["steps"], len(exercise_named(exercise).steps) + 1, "steps"
        )
    save_row(context.records, row._replace(overruled=tuple(overruled.items())))
    return Reply()
