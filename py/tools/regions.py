"""Table how each region writes numbers and dates, from Babel. `./run messages` runs this."""

import json
from datetime import date
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.dates import format_date, format_skeleton
from babel.localedata import locale_identifiers
from babel.numbers import get_decimal_symbol, get_group_symbol

from tools import ROOT
from tools.languages import ENGLISH, translated

TABLE = ROOT / "py/codebreaker/text/regions.json"
_DAY, _YEAR = 28, 3456
"""Unlike any month's number, so that they can be found again in a written date."""


def table_text() -> str:
    """Keyed by a language such as `es`, a region such as `MX`, or both, as `es-MX`."""
    styles: list[dict[str, list[str]]] = []
    table: dict[str, Any] = {"dates": {}, "marks": {}, "first_day": {}, "home": {}}
    everywhere = list(map(Locale.parse, sorted(locale_identifiers())))
    for language in (ENGLISH, *translated()):
        ours = language.locale
        table["home"][ours.language] = _likely(ours.language).territory
        # Without a region of its own, English is that of the world and not of the United States.
        base = Locale("en", "001") if language is ENGLISH else ours
        kin = (e for e in everywhere if (e.language, e.script) == (ours.language, ours.script))
        variants = {f"{e.language}-{e.territory}": e for e in kin if e.territory and not e.variant}
        for key, locale in {ours.language: base, **variants}.items():
            if (style := _dates(locale)) not in styles:
                styles.append(style)
            table["dates"][key], table["marks"][key] = styles.index(style), _marks(locale)
    spoken = (each for each in everywhere if not (each.territory or each.script))
    table["decimal_comma"] = [each.language for each in spoken if _marks(each)[1] == ","]
    for region in sorted({each.territory for each in everywhere if each.territory}):
        table["first_day"][region] = next(
            each.first_week_day for each in everywhere if each.territory == region
        )
        try:
            table["marks"][region] = _marks(_likely(f"und_{region}"))
        except (KeyError, UnknownLocaleError):
            continue
    return json.dumps({**table, "styles": styles}, ensure_ascii=False, separators=(",", ":")) + "\n"


def _likely(part: str) -> Locale:
    return Locale.parse(get_global("likely_subtags")[part])


def _marks(locale: Locale) -> str:
    return get_group_symbol(locale) + get_decimal_symbol(locale)


def _dates(locale: Locale) -> dict[str, list[str]]:
    days = [date(_YEAR, month, _DAY) for month in range(1, 13)]
    written = {
        "long": [format_date(day, "long", locale) for day in days],
        "short": [format_skeleton("MMMd", day, locale=locale) for day in days],
        "month": [format_skeleton("yMMMM", day, locale=locale) for day in days],
    }
    return {
        form: [text.replace(str(_YEAR), "{year}").replace(str(_DAY), "{day}") for text in texts]
        for form, texts in written.items()
    }
