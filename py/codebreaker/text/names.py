"""What things are called. Pegs, rows and holes are parts that the page can draw."""

from collections.abc import Iterable
from datetime import date

from codebreaker.core.rules import BULLS_AND_COWS, Answer, Code, Colour, Rules, name_of_board
from codebreaker.text import regions
from codebreaker.text.catalogue import N_, Part, Text, _, all_of, language, ngettext, series

COLOURS = {
    "1": N_("Red"),
    "2": N_("Blue"),
    "3": N_("Yellow"),
    "4": N_("Green"),
    "5": N_("Orange"),
    "6": N_("Purple"),
    "7": N_("White"),
    "8": N_("Black"),
    "9": N_("Pink"),
    "A": N_("Teal"),
}
SYMBOLS = {
    "1": N_("triangle"),
    "2": N_("square"),
    "3": N_("star"),
    "4": N_("diamond"),
    "5": N_("plus"),
    "6": N_("cross"),
    "7": N_("heart"),
    "8": N_("crescent"),
    "9": N_("drop"),
    "A": N_("hourglass"),
}
_LEVELS = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard"), "": ""}
_GRADES = {"gentle": N_("Gentle"), "tricky": N_("Tricky"), "fiendish": N_("Fiendish")}


def level(name: str) -> str:
    return name and _(_LEVELS[name])


def board(rules: Rules) -> str:
    if (name := name_of_board(rules)) in _LEVELS:
        return level(name)
    if name == BULLS_AND_COWS:
        return _("Bulls and Cows")
    if rules.repeats:
        return _("{pegs} × {colours}", pegs=rules.pegs, colours=rules.colours)
    return _("{pegs} × {colours}, no repeats", pegs=rules.pegs, colours=rules.colours)


def grade(name: str) -> str:
    return _(_GRADES[name]) if name in _GRADES else ""


def long_date(day: date) -> str:
    return regions.written_date(language(), "long", day)


def short_date(day: date) -> str:
    return regions.written_date(language(), "short", day)


def month(day: date) -> str:
    return regions.written_date(language(), "month", day)


def weekdays() -> list[str]:
    """From the day on which the region's week begins."""
    days: list[str] = [_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun")]
    first = regions.first_weekday(language())
    return days[first:] + days[:first]


def place_in_week(day: date) -> int:
    return (day.weekday() - regions.first_weekday(language())) % 7


def peg(colour: Colour) -> Text:
    return Text([Part(kind="peg", value=colour, text=_(COLOURS[colour]))])


def pegs(colour: Colour, n: int) -> Text:
    """`two Reds`. Each colour has its own message, since in many languages it must agree."""
    text = {
        "1": lambda: ngettext("{count} Red", "{count} Reds", n),
        "2": lambda: ngettext("{count} Blue", "{count} Blues", n),
        "3": lambda: ngettext("{count} Yellow", "{count} Yellows", n),
        "4": lambda: ngettext("{count} Green", "{count} Greens", n),
        "5": lambda: ngettext("{count} Orange", "{count} Oranges", n),
        "6": lambda: ngettext("{count} Purple", "{count} Purples", n),
        "7": lambda: ngettext("{count} White", "{count} Whites", n),
        "8": lambda: ngettext("{count} Black", "{count} Blacks", n),
        "9": lambda: ngettext("{count} Pink", "{count} Pinks", n),
        "A": lambda: ngettext("{count} Teal", "{count} Teals", n),
    }[colour]()
    return Text([Part(kind="pegs", value=colour * n, text=text)])


def code(digits: Code) -> Text:
    return Text([Part(kind="code", value=digits, text=series(map(peg, digits)))])


def answer(counts: Answer) -> Text:
    return series([exact(counts.exact), partial(counts.partial)])


def exact(n: int) -> Text:
    return ngettext("{n} exact", "{n} exact", n)


def partial(n: int) -> Text:
    return ngettext("{n} partial", "{n} partial", n)


def row(index: int) -> Text:
    return Text([Part(kind="row", value=str(index), text=str(index + 1))])


def rows(indexes: Iterable[int]) -> Text:
    return all_of(map(row, sorted(indexes)))


def hole(index: int) -> Text:
    return Text([Part(kind="hole", value=str(index), text=str(index + 1))])


def holes(indexes: Iterable[int]) -> Text:
    return all_of(map(hole, sorted(indexes)))


def guesses(n: int) -> Text:
    return ngettext("{n} guess", "{n} guesses", n)


def codes_left(n: int) -> Text:
    return ngettext("{n} code left.", "{n} codes left.", n)


def repeats(may_repeat: bool) -> Text:
    return _("Colours may repeat.") if may_repeat else _("No colour may repeat.")
