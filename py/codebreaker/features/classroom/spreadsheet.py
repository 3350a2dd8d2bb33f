"""The class as a CSV file. Its numbers are whole, so that no region takes one for a date."""

import csv
from io import StringIO
from unicodedata import normalize

from codebreaker.features.classroom.saved import Pupil, class_list
from codebreaker.features.classroom.tournament import shown_total
from codebreaker.features.classroom.view import LESSONS
from codebreaker.school.exercises import EXERCISES, exercise_named, numbered_title
from codebreaker.store.records import Records
from codebreaker.text import regions
from codebreaker.text.catalogue import _, pgettext

_SO_THAT_EXCEL_READS_UTF_8 = "\ufeff"


def spreadsheet(records: Records) -> str:
    rows = [_headings(), *([name, *_results(pupil)] for name, pupil in class_list(records))]
    # Where the comma is the decimal mark, a spreadsheet expects semicolons.
    text, separator = StringIO(), ";" if regions.has_a_decimal_comma() else ","
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_never_a_formula, row) for row in rows)
    return _SO_THAT_EXCEL_READS_UTF_8 + text.getvalue()


def _headings() -> list[str | int]:
    headings: list[str | int] = [_("Pupil")]
    for exercise in EXERCISES:
        title, steps = numbered_title(exercise), len(exercise_named(exercise).steps)
        headings.append(_("{exercise}: steps, of {steps}", exercise=title, steps=steps))
        headings.append(_("{exercise}: result", exercise=title))
    lessons = _("Lessons, of {lessons} (own report)", lessons=len(LESSONS))
    return [*headings, _("Best total"), _("Estimated?"), lessons]


def _results(pupil: Pupil) -> list[str | int]:
    cells: list[str | int] = []
    for exercise in EXERCISES:
        mark = pupil.marks.get(exercise)
        cells += [mark["steps"] if mark else "", pupil.result(exercise)]
    if best := pupil.best_strategy:
        yes, no = pgettext("it is so", "Yes"), pgettext("it is not so", "No")
        cells += [shown_total(best), yes if best["is_estimate"] else no]
    else:
        cells += ["", ""]
    return [*cells, sum(lesson in pupil.path for lesson in LESSONS)]


def _never_a_formula(cell: str | int) -> str | int:
    if isinstance(cell, str) and normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@")):
        return f"'{cell}"
    return cell
