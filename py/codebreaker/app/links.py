"""Read the route out of a link, however a message has mangled it."""

import re
from datetime import date
from unicodedata import normalize

from codebreaker.app.features import SHORT_CODE_MODE
from codebreaker.core.route import Route
from codebreaker.core.rules import Refusal

LONGEST_INPUT = 2000


def route_in(fragment: str) -> Route:
    """A link's route, without the tracking tags, punctuation or words that a message added."""
    mode, slash, rest = as_ascii(fragment[:LONGEST_INPUT]).strip("/ ").partition("/")
    if mode.lower() == SHORT_CODE_MODE:
        # A short code may have spaces in it, so its own reader finds where it ends.
        code = rest.removesuffix("/result")
        return Route(SHORT_CODE_MODE, code, score_in(rest) if code == rest else ("result",))
    return Route.parse(re.split(r"[^\w/%-]", mode + slash + rest)[0].strip("/_-").lower() or mode)


def score_in(link: str) -> tuple[str, ...]:
    """The end of a challenge's route, if it has the sender's number of guesses: `in-4`."""
    return tuple(re.findall(r"/(in-[0-9]{1,2})(?![0-9])", as_ascii(link).lower())[:1])


def date_in(written: str) -> date:
    try:
        return date.fromisoformat(written)
    except ValueError:
        raise Refusal("That link has no valid date. Dates are written like 2027-03-15.") from None


def as_ascii(typed: str) -> str:
    """With full-width letters, and the digits of any script, as ASCII."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), normalize("NFKC", typed))
