"""How a backup's programs are merged. Where two differ, the pupil chooses."""

from textwrap import indent

from codebreaker.school.exercises import EXERCISES, exercise_named
from codebreaker.school.programs import (
    LONGEST_PROGRAM,
    Program,
    program_name,
    save_program,
    saved_program,
    steps_done,
    tick_steps,
)
from codebreaker.store.merging import Conflict, Merging
from codebreaker.text.catalogue import _, ngettext


def merge_programs(merging: Merging) -> None:
    programs = results = 0
    for exercise in EXERCISES:
        mine, other = (saved_program(each, exercise) for each in (merging.ours, merging.theirs))
        program, steps = _program_to_have(merging, mine, other), steps_done(merging.ours, exercise)
        if _is_theirs(program, other):
            tick_steps(merging.ours, exercise, steps_done(merging.theirs, exercise))
        if program == mine and steps == steps_done(merging.ours, exercise):
            continue
        save_program(merging.ours, program)
        # One that took the place of the pupil's own is reported as a replacement.
        is_replaced = mine.text.strip() and program.text == other.text
        if program.text == mine.text:
            results += 1
        elif not is_replaced:
            programs += 1
    if programs:
        merging.added.append(ngettext("{n} program", "{n} programs", programs))
    if results:
        merging.added.append(ngettext("{n} lab result", "{n} lab results", results))


def _program_to_have(merging: Merging, mine: Program, other: Program) -> Program:
    """A tick and a best total come only with the program that earned them."""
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
        said = _("Kept this device’s program, and not the backup’s, in: {place}.", place=title)
        merging.left_out.append(said)
    return mine


def _with_results_of(other: Program, program: Program) -> Program:
    for run in other.best:
        program = program.with_run(*run)
    return program._replace(is_passed=program.is_passed or other.is_passed)


def _as_comments(text: str) -> str:
    return indent(text.rstrip(), "# ")
