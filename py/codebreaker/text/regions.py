"""How the browser's region writes numbers and dates. `tools.regions` makes the table.

Each function takes the language that is being spoken, such as `es`.
"""

import json
from collections.abc import Sequence
from datetime import date
from functools import cache
from pkgutil import get_data
from typing import Any, Literal, TypedDict

_wanted: Sequence[str] = ()


class Region(TypedDict):
    """What the page needs, to write its own few numbers and dates as the engine does."""

    tag: str
    thousands: str


def follow(languages: Sequence[str]) -> None:
    """The browser's, such as `es-MX`, the favourite first."""
    global _wanted
    _wanted = languages


def region(language: str) -> Region:
    tag = f"{language}-{_region(language)}"
    usual = "en-001" if language == "en" else language
    return Region(tag=tag if tag in _table()["dates"] else usual, thousands=marks(language)[0])


def marks(language: str) -> str:
    """Between thousands, and before decimals."""
    region = _region(language)
    return str(_first_in("marks", f"{language}-{region}", region, language, "en"))


def list_separator() -> str:
    """What Excel expects in a CSV file, by the browser's favourite language and its region.

    Windows has a semicolon wherever the comma is the decimal mark, and in these places too.
    """
    favourite = _wanted[0].split("-")[0] if _wanted else "en"
    is_an_exception = favourite == "ar" or _region(favourite) in ("CH", "LI")
    return ";" if is_an_exception or _has_a_decimal_comma(favourite) else ","


def _has_a_decimal_comma(favourite: str) -> bool:
    """It need not be a language that we speak."""
    region = _region(favourite)
    if known := [key for key in (f"{favourite}-{region}", region) if key in _table()["marks"]]:
        return bool(_table()["marks"][known[0]][1] == ",")
    return favourite in _table()["decimal_comma"]


def written_date(language: str, form: Literal["long", "short", "month"], day: date) -> str:
    style = _first_in("dates", f"{language}-{_region(language)}", language, "en")
    pattern: str = _table()["styles"][style][form][day.month - 1]
    return pattern.format(day=day.day, year=day.year)


def first_weekday(language: str) -> int:
    """Monday is 0."""
    return int(_table()["first_day"].get(_region(language), 0))


def _region(language: str) -> str:
    """The one that the browser gives with this language, or else with its favourite."""
    tags = [tag.split("-") for tag in _wanted]
    for each in (language, *(tag[0] for tag in tags[:1])):
        for spoken, *subtags in tags:
            regions = (sub for sub in subtags if len(sub) == 2 or sub.isdigit())
            if spoken == each and (region := next(regions, "")):
                return region.upper()
    return str(_table()["home"].get(language, "")) if tags else ""


def _first_in(part: str, *keys: str) -> Any:
    return next(_table()[part][key] for key in keys if key in _table()[part])


@cache
def _table() -> Any:
    return json.loads(get_data(__name__, "regions.json") or b"")
