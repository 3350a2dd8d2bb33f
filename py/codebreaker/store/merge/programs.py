"""Merging the lab's programs. Where two differ, the pupil chooses."""

from collections.abc import Mapping
from textwrap import indent
from typing import NamedTuple

from codebreaker.protocol import ProgramChoice
from codebreaker.store.merge.merged import Merged
from codebreaker.store.programs import LONGEST_PROGRAM, PROGRAM, Program
from codebreaker.store.records import Records
from codebreaker.text.catalogue import _


class Clash(NamedTuple):
    """Two programs for one exercise."""

    mine: Program
    other: Program

    @property
    def both(self) -> str | None:
        """Ours, and under it the backup's as comments. None if that would be too long."""
        heading = _as_comments(_("From the backup:"))
        text = f"{self.mine.text.rstrip()}\n\n\n{heading}\n{_as_comments(self.other.text)}\n"
        return text if len(text) <= LONGEST_PROGRAM else None


def clashes(ours: Records, theirs: Records) -> dict[str, Clash]:
    """By the name of the record."""
    found = {}
    for name in theirs.names("program/"):
        mine, other = ours.read(name, PROGRAM), theirs.read(name, PROGRAM)
        is_work = mine and other and mine.text.strip() and other.text.strip()
        if mine and other and is_work and not _holds(mine.text, other.text):
            found[name] = Clash(mine, other)
    return found


def merge_programs(
    ours: Records, theirs: Records, choices: Mapping[str, ProgramChoice], merged: Merged
) -> None:
    clashing = clashes(ours, theirs)
    for name in theirs.names("program/"):
        if not (other := theirs.read(name, PROGRAM)):
            continue
        mine = program = ours.read(name, PROGRAM) or Program(other.exercise)
        if name not in clashing:
            program = _without_a_clash(mine, other)
        elif choices[name] == "theirs":
            program = _with_results_of(other, mine._replace(text=other.text))
        elif choices[name] == "both" and (both := clashing[name].both):
            program = mine._replace(text=both)
        else:
            merged.programs_kept.append(other.exercise)
        if program != mine:
            ours.write(name, PROGRAM, program)
            merged.programs += program.text != mine.text
            merged.lab_results += program.text == mine.text


def _without_a_clash(mine: Program, other: Program) -> Program:
    """A tick and a best total go with the program that earned them."""
    if not other.text.strip() or mine.text.rstrip() == other.text.rstrip():
        return _with_results_of(other, mine)
    if not mine.text.strip():
        return _with_results_of(other, mine._replace(text=other.text))
    return mine


def _with_results_of(other: Program, program: Program) -> Program:
    for run in other.best:
        program = program.with_run(*run)
    return program._replace(is_passed=program.is_passed or other.is_passed)


def _holds(text: str, other: str) -> bool:
    """Whether it is the other program, or already has it as comments."""
    as_comments = f"\n{_as_comments(other)}\n"
    return text.rstrip() == other.rstrip() or as_comments in f"{text}\n"


def _as_comments(text: str) -> str:
    return indent(text.rstrip(), "# ")
