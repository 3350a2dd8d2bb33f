"""How a backup's programs are merged. Where two differ, the pupil chooses."""

from collections import Counter
from textwrap import indent
from typing import Literal

from codebreaker.school.exercises import EXERCISES, exercise_named
from codebreaker.school.handed_in import (
    OTHER,
    comments_on,
    note_handed_in,
    present_work,
    save_comments,
    work_handed_in,
)
from codebreaker.school.programs import (
    LONGEST_PROGRAM,
    Program,
    Steps,
    program_name,
    save_program,
    save_steps,
)
from codebreaker.store.merging import Conflict, Merging
from codebreaker.text.catalogue import _, ngettext


def merge_programs(merging: Merging) -> None:
    added = Counter(_merge_exercise(merging, exercise) for exercise in EXERCISES)
    if programs := added["program"]:
        merging.added.append(ngettext("{n} program", "{n} programs", programs))
    if results := added["result"]:
        merging.added.append(ngettext("{n} lab result", "{n} lab results", results))
    if n := sum(_merge_comments(merging, exercise) for exercise in (*EXERCISES, OTHER)):
        merging.added.append(ngettext("{n} teacher’s comment", "{n} teacher’s comments", n))


def _merge_exercise(merging: Merging, exercise: str) -> Literal["program", "result", ""]:
    """Returns what was added."""
    ours, (other, their_steps) = merging.ours, present_work(merging.theirs, exercise)
    mine, steps = present_work(ours, exercise)
    handed_in = work_handed_in(ours, exercise)
    # What a teacher returns is what was handed in, and the pupil has gone on from there.
    is_known = bool(mine.text.strip()) and other.text in handed_in.versions
    program = mine if is_known else _program_to_have(merging, mine, other)
    if is_known and not _is_theirs(mine, other):
        _report_kept(merging, exercise)
    joined = _joined(steps, their_steps, _is_theirs(program, other))
    if (program, joined) == (mine, steps):
        return ""
    if program != mine:
        save_program(ours, program)
    save_steps(ours, joined)
    theirs_handed_in = work_handed_in(merging.theirs, exercise)
    merged = present_work(ours, exercise)
    if merged.versions and {*merged.versions} <= {*theirs_handed_in.versions, *handed_in.versions}:
        note_handed_in(ours, exercise, merged)
    elif theirs_handed_in.versions and not handed_in.versions:
        note_handed_in(ours, exercise, theirs_handed_in)
    if program.text == mine.text:
        return "result"
    # One that took the place of the pupil's own is reported as a replacement.
    return "" if mine.text.strip() and program.text == other.text else "program"


def _merge_comments(merging: Merging, exercise: str) -> int:
    mine = comments_on(merging.ours, exercise)
    if new := [text for text in comments_on(merging.theirs, exercise) if text not in mine]:
        save_comments(merging.ours, exercise, (*mine, *new))
    return len(new)


def _joined(mine: Steps, other: Steps, has_their_program: bool) -> Steps:
    """A tick comes only with a program that earned it."""
    earners = sorted(dict.fromkeys(mine.earners + other.earners), key=lambda each: -each.steps)
    done = [mine.done, other.done if has_their_program else 0, *(e.steps for e in other.earners)]
    is_trying = any(each.is_trying for each in (mine, other) if each.done == max(done))
    return Steps(mine.exercise, max(done), tuple(earners), mine.opened | other.opened, is_trying)


def _program_to_have(merging: Merging, mine: Program, other: Program) -> Program:
    """A best total comes only with the program that earned it."""
    if _is_theirs(mine, other):
        return _with_results_of(other, mine)
    if not mine.text.strip():
        return _with_results_of(other, mine._replace(text=other.text))
    is_kept_as_comments = f"\n{_as_comments(other.text)}\n" in f"{mine.text}\n"
    return mine if is_kept_as_comments else _as_chosen(merging, mine, other)


def _is_theirs(program: Program, other: Program) -> bool:
    """Whether the backup's results belong with `program`."""
    return not other.text.strip() or program.text.rstrip() == other.text.rstrip()


def _as_chosen(merging: Merging, mine: Program, other: Program) -> Program:
    """Of two differing programs. If the pupil has not chosen yet, this puts the question."""
    record, title = program_name(mine.exercise), _(exercise_named(mine.exercise).title)
    heading = _as_comments(_("From the backup:"))
    both = f"{mine.text.rstrip()}\n\n\n{heading}\n{_as_comments(other.text)}\n"
    options: dict[str, str] = {"ours": _("Keep this device’s"), "theirs": _("Take the file’s")}
    if len(both) <= LONGEST_PROGRAM:
        options["both"] = _("Keep both")

    if (choice := merging.choices.get(record)) not in options:
        merging.conflicts.append(
            Conflict(record=record, title=title, ours=mine.text, theirs=other.text, options=options)
        )
    elif choice == "both":
        return mine._replace(text=both)
    elif choice == "theirs":
        said = _("Replaced this device’s program with the backup’s in: {place}.", place=title)
        merging.replaced.append(said)
        return _with_results_of(other, mine._replace(text=other.text))
    else:
        _report_kept(merging, mine.exercise)
    return mine


def _report_kept(merging: Merging, exercise: str) -> None:
    title = _(exercise_named(exercise).title)
    said = _("Kept this device’s program, and not the backup’s, in: {place}.", place=title)
    merging.left_out.append(said)


def _with_results_of(other: Program, program: Program) -> Program:
    for run in other.best:
        program = program.with_run(*run)
    return program._replace(is_passed=program.is_passed or other.is_passed)


def _as_comments(text: str) -> str:
    return indent(text.rstrip(), "# ")
