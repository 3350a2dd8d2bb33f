"""The class as a CSV file. Its numbers are whole, so that no region takes one for a date."""

import csv
from collections.abc import Sequence
from io import StringIO
from typing import TypeAlias
from unicodedata import normalize

from codebreaker.features.classroom.pupils import Pupil, pupils
from codebreaker.features.classroom.saved import COLUMNS
from codebreaker.features.classroom.tournament import shown_total
from codebreaker.features.classroom.view import LESSONS, absentees, title_of
from codebreaker.school.exercises import exercise_named
from codebreaker.school.handed_in import OTHER
from codebreaker.store.records import Records
from codebreaker.text import regions
from codebreaker.text.catalogue import _, pgettext

Line: TypeAlias = dict[str, str | int | None]
"""From each heading to its cell."""

_SO_THAT_EXCEL_READS_UTF_8 = "\ufeff"


def spreadsheet(records: Records, order: Sequence[str]) -> str:
    everyone = pupils(records)
    lines = [(pupil.key, _line(pupil)) for pupil in everyone]
    lines += [(name, {_("Pupil"): name}) for name in absentees(records, everyone)]
    lines.sort(key=lambda line: order.index(line[0]) if line[0] in order else len(order))
    filled = {k for _key, line in lines for k, cell in line.items() if cell not in (None, "")}
    every_heading = _line(everyone[0]) if everyone else [_("Pupil")]
    headings = [heading for heading in every_heading if heading in filled]
    text = StringIO()
    writer = csv.writer(text, delimiter=regions.list_separator(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(headings)
    writer.writerows([_never_a_formula(line.get(k)) for k in headings] for _key, line in lines)
    return _SO_THAT_EXCEL_READS_UTF_8 + text.getvalue()


def _line(pupil: Pupil) -> Line:
    line: Line = {_("Pupil"): pupil.shown_as, _("Total of steps"): pupil.steps}
    for exercise in COLUMNS:
        title, standing = title_of(exercise), pupil.standings.get(exercise)
        if exercise != OTHER:
            steps = len(exercise_named(exercise).steps)
            heading = _("{exercise}: steps, of {steps}", exercise=title, steps=steps)
            line[heading] = standing.steps if standing else None
        line[_("{exercise}: result", exercise=title)] = standing.result if standing else ""
        line[_("{exercise}: comment", exercise=title)] = standing.comment if standing else ""
    best = pupil.best_strategy
    line[_("Best total")] = shown_total(best) if best else None
    line[_("Estimated?")] = pgettext("it is so", "Yes") if best and best["is_estimate"] else ""
    lessons = _("Lessons, of {lessons} (own report)", lessons=len(LESSONS))
    return line | {lessons: len(pupil.path & LESSONS) or None}


def _never_a_formula(cell: str | int | None) -> str | int:
    if isinstance(cell, str) and normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@")):
        return f"'{cell}"
    return "" if cell is None else cell
