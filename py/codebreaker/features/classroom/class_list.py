"""The teacher's own list of names, which shows who has handed in nothing."""

import csv
import re
from functools import lru_cache
from itertools import permutations
from unicodedata import combining, normalize

from codebreaker.core.rules import Refusal
from codebreaker.features.classroom.saved import CLASS_LIST
from codebreaker.store.player import LONGEST_NAME
from codebreaker.store.records import Records
from codebreaker.text.people import plain_name

MOST_NAMES = 200
_LONGEST_LIST, _MOST_WORDS_REORDERED = 50_000, 4
_HEADING = re.compile(
    r"(?i)(full|first|last|given|family|student|pupil)? ?(name|surname|forename)s?"
    r"|students?|pupils?|nombres?|apellidos?|alumnos?|(pré)?noms?|nom de famille|élèves?"
    r"|(vor|nach)name|schüler|姓名|学生|الاسم|اسم الطالب"
)


def listed_names(records: Records) -> tuple[str, ...]:
    return records.read("list", CLASS_LIST) or ()


def names_in(pasted: str) -> tuple[str, ...]:
    """One pupil to a line, as typed or as copied from a spreadsheet's rows."""
    if len(pasted) > _LONGEST_LIST:
        raise _too_many()
    delimiter = next((each for each in "\t;" if each in pasted), ",")
    lines = csv.reader(pasted.replace("\0", "").splitlines(), delimiter=delimiter)
    rows = [cells for line in lines if any(cells := list(map(plain_name, line)))]
    if len(rows) == 1 and len(rows[0]) > 2 and delimiter != "\t":
        rows = [[cell] for cell in rows[0]]
    if rows and (columns := [i for i, cell in enumerate(rows[0]) if _HEADING.fullmatch(cell)]):
        rows = [[row[i] for i in columns if i < len(row)] for row in rows[1:]]
    names = tuple(filter(None, (_name_in(row, ", " if delimiter == "," else " ") for row in rows)))
    if len(names) > MOST_NAMES:
        raise _too_many()
    return names


def _too_many() -> Refusal:
    return Refusal(
        "A class list can have up to {most} names. Nothing was changed.", most=MOST_NAMES
    )


def _name_in(cells: list[str], between: str) -> str:
    """Without the addresses, numbers and forms that a spreadsheet has beside it."""
    words = [cell for cell in cells if "@" not in cell and re.search(r"[^\W\d]", cell)]
    plain = [cell for cell in words if not re.search(r"\d", cell)] or words[:1]
    return re.sub(r"^\d+[.)] *", "", between.join(plain[:2]))[:LONGEST_NAME]


@lru_cache(maxsize=2 * MOST_NAMES)
def listed_as(name: str, names: tuple[str, ...]) -> str:
    """The one listed name that this can be, whatever the order of its words. Otherwise empty."""
    words = _words(name)
    same = [each for each in names if "".join(words) in _ways_to_write(_words(each))]
    fitting = set(same or (each for each in names if words and set(words) <= set(_words(each))))
    return fitting.pop() if len(fitting) == 1 else ""


def _words(name: str) -> list[str]:
    bare = "".join(c for c in normalize("NFKD", name).casefold() if not combining(c))
    return re.findall(r"\w+", re.sub("['’]", "", bare))


def _ways_to_write(words: list[str]) -> set[str]:
    orders = permutations(words) if len(words) <= _MOST_WORDS_REORDERED else [words]
    return set(map("".join, orders))
