"""People's names, as they type them."""

from unicodedata import category, normalize

_JOINERS = "\u200c\u200d"


def plain_name(typed: str) -> str:
    """Without the invisible characters that could turn a sentence round. Joiners shape letters."""
    kept = (c for c in typed if c.isspace() or c in _JOINERS or category(c) not in ("Cc", "Cf"))
    name = " ".join("".join(kept).split())
    return name if as_read(name) else ""


def read_alike(name: str, other: str) -> bool:
    return as_read(name) == as_read(other)


def as_read(name: str) -> str:
    """The same for names that a reader could not tell apart."""
    return "".join(c for c in normalize("NFKC", name).casefold() if c not in f" {_JOINERS}")
