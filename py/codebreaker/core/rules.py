"""Boards, codes and answers: the vocabulary that everything else is written in."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

Colour: TypeAlias = str
"""One character of `PALETTE`."""

Code: TypeAlias = str
"""A colour for each hole, such as "1122"."""

History: TypeAlias = Iterable[tuple[Code, Sequence[int]]]
"""Rows as a caller writes them: `[("1122", (1, 1))]`."""

PALETTE = "123456789A"
LIMITS = {"pegs": range(2, 8), "colours": range(2, 11), "rows": range(4, 16)}


class Refusal(ValueError):
    """Something cannot be done. `message` is a whole sentence, with placeholders for `values`."""

    def __init__(self, message: str, /, *rows: int, **values: object) -> None:
        super().__init__(message.format(**values) if values else message)
        self.message, self.values = message, values
        self.rows = list(rows)
        """The rows, from zero, that the message points to."""


class Answer(NamedTuple):
    """What a guess earns."""

    exact: int
    partial: int


class Row(NamedTuple):
    """A guess and its answer."""

    guess: Code
    answer: Answer


class Reveal(NamedTuple):
    """One uncovered peg of the secret. Holes count from zero."""

    hole: int
    colour: Colour


@dataclass(frozen=True)
class Rules:
    """A board. `repeats` says whether the secret may repeat a colour; a guess always may."""

    pegs: int
    colours: int
    repeats: bool = True
    rows: int = 10

    def __post_init__(self) -> None:
        for name, allowed in LIMITS.items():
            value = getattr(self, name)
            if type(value) is not int or value not in allowed:
                raise _outside_limits(name, value)
        if type(self.repeats) is not bool:
            raise Refusal("Repeats must be True or False, not {value}.", value=repr(self.repeats))
        if not self.repeats and self.colours < self.pegs:
            raise Refusal(
                "Without repeats, {pegs} pegs need at least {pegs} colours. "
                "Add colours, take pegs away or allow repeats.",
                pegs=self.pegs,
            )


def _outside_limits(name: str, value: object) -> Refusal:
    values = {"least": LIMITS[name][0], "most": LIMITS[name][-1], "value": repr(value)}
    if name == "pegs":
        return Refusal("A board has {least} to {most} pegs, not {value}.", **values)
    if name == "colours":
        return Refusal("A board has {least} to {most} colours, not {value}.", **values)
    return Refusal("A board has {least} to {most} rows, not {value}.", **values)


LEVELS: Mapping[str, Rules] = MappingProxyType(
    {
        "easy": Rules(pegs=4, colours=6, repeats=False, rows=10),
        "normal": Rules(pegs=4, colours=6, repeats=True, rows=10),
        "hard": Rules(pegs=5, colours=8, repeats=True, rows=12),
    }
)
DEFAULT_LEVEL = "normal"
BULLS_AND_COWS = "4x10-no-repeats"
_SIZES = re.compile(r"([0-9]{1,2})x([0-9]{1,2})(-no-repeats)?")


def board_named(name: str) -> Rules:
    """As a link names it: a level, or pegs and colours, such as `5x7` or `5x7-no-repeats`."""
    if name in LEVELS:
        return LEVELS[name]
    if not (sizes := _SIZES.fullmatch(str(name))):
        raise Refusal("That link names no board. Use a level, or pegs and colours, such as 5x7.")
    return Rules(int(sizes[1]), int(sizes[2]), repeats=not sizes[3])


def name_of_board(rules: Rules) -> str:
    """Its number of rows is no part of it."""
    levels = (name for name, level in LEVELS.items() if replace(rules, rows=level.rows) == level)
    size = f"{rules.pegs}x{rules.colours}"
    return next(levels, size if rules.repeats else f"{size}-no-repeats")


def score(guess: Code, secret: Code) -> Answer:
    """The answer that `guess` earns against `secret`."""
    for code in (guess, secret):
        _require_colours(code, PALETTE)
    if len(guess) != len(secret):
        raise Refusal(
            "The guess has {pegs} pegs but the secret has {others}.",
            pegs=len(guess),
            others=len(secret),
        )
    if len(guess) not in (allowed := LIMITS["pegs"]):
        raise Refusal(
            "A code has {least} to {most} pegs, not {value}.",
            least=allowed[0],
            most=allowed[-1],
            value=len(guess),
        )
    exact = sum(map(str.__eq__, guess, secret))
    shared = sum(min(guess.count(colour), secret.count(colour)) for colour in set(guess))
    return Answer(exact, shared - exact)


def palette(rules: Rules) -> str:
    """The board's colours, lowest first."""
    return PALETTE[: rules.colours]


def as_shown(code: Code) -> str:
    """The tenth peg shows 0, the key that places it."""
    return code.replace("A", "0")


def as_typed(text: str) -> Code:
    """A code as a player may write it, with 0 or A for the tenth colour."""
    return text.upper().replace("0", "A")


def possible_answers(pegs: int) -> list[Answer]:
    """Every answer that exists with this many pegs, fewest scoring pegs first."""
    return [
        Answer(exact, scored - exact)
        for scored in range(pegs + 1)
        for exact in range(scored + 1)
        if (exact, scored) != (pegs - 1, pegs)
    ]


def valid_guess(rules: Rules, code: object) -> Code:
    """`code` itself, if it can be played on this board."""
    guess = _require_colours(code, palette(rules))
    if len(guess) != rules.pegs:
        raise Refusal(
            "A code on this board has {pegs} pegs, not {value}.", pegs=rules.pegs, value=len(guess)
        )
    return guess


def valid_secret(rules: Rules, code: object) -> Code:
    """`code` itself, if it can be the secret on this board."""
    secret = valid_guess(rules, code)
    if not rules.repeats and len(set(secret)) < len(secret):
        raise Refusal("On this board the secret cannot repeat a colour.")
    return secret


def valid_answer(rules: Rules, answer: object) -> Answer:
    """`answer` as an `Answer`, if some guess could earn it on this board."""
    match answer:
        case (exact, partial) if type(exact) is type(partial) is int and min(exact, partial) >= 0:
            pass
        case _:
            raise Refusal(
                "An answer is two counts, exact and partial, not {value}.", value=repr(answer)
            )
    counts = {"exact": exact, "partial": partial, "pegs": rules.pegs}
    if exact + partial > rules.pegs:
        raise Refusal(
            "{exact} exact and {partial} partial cannot happen: there are only {pegs} pegs.",
            **counts,
        )
    if (exact, partial) == (rules.pegs - 1, 1):
        raise Refusal(
            "{exact} exact and {partial} partial cannot happen: "
            "the last peg has no other hole to go to.",
            **counts,
        )
    return Answer(exact, partial)


def valid_rows(rules: Rules, history: History) -> tuple[Row, ...]:
    """A caller's history as rows, if every guess and answer in it suits this board."""
    if not isinstance(rules, Rules):
        raise Refusal(
            "Rules must be a Rules, such as LEVELS['normal'], not {value}.", value=repr(rules)
        )
    try:
        pairs = [(guess, answer) for guess, answer in history]
    except (TypeError, ValueError):
        raise Refusal("A history is a list of (guess, (exact, partial)) pairs.") from None
    return tuple(Row(valid_guess(rules, g), valid_answer(rules, a)) for g, a in pairs)


def _require_colours(code: object, colours: str) -> Code:
    if not isinstance(code, str) or code.strip(colours):
        value = repr(code)[:40]
        if colours == PALETTE:
            raise Refusal(
                "A code is a string of digits from 1 to 9, and A, not {value}.", value=value
            )
        raise Refusal(
            "A code is a string of digits from 1 to {last}, not {value}.",
            last=colours[-1],
            value=value,
        )
    return code
