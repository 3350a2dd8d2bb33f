"""Play a pupil's strategy against every secret, asking it once for each position."""

import reprlib
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from codebreaker.core.codeset import codes_left
from codebreaker.core.rules import Code, Refusal, palette
from codebreaker.lab.helpers import Helpers, Pair

Rows: TypeAlias = tuple[tuple[Code, Pair], ...]
Guesses: TypeAlias = tuple[Code, ...]
"""One game. Its last guess is the secret."""


class Asked(NamedTuple):
    rows: Rows
    left: list[Code]


def games_of(
    choose: Callable[..., object],
    helpers: Helpers,
    on_asking: Callable[[Asked], object] = lambda asked: None,
) -> Iterator[Guesses]:
    rules = helpers.rules
    positions = [Asked((), list(codes_left(rules, [])))]
    while positions:
        rows, left = asked = positions.pop()
        on_asking(asked)
        if len(rows) == rules.rows:
            raise Refusal(
                "Your strategy ran out of rows here, with the secret {code} still to find.",
                code=left[0],
            )
        played = [guess for guess, _answer in rows]
        guess = _legal(helpers, choose(list(rows), list(left)), played)
        for answer, group in helpers.groups(guess, left).items():
            if answer == (rules.pegs, 0):
                yield (*played, guess)
            else:
                positions.append(Asked((*rows, (guess, answer)), group))


def _legal(helpers: Helpers, guess: object, played: list[Code]) -> Code:
    if guess is None:
        raise Refusal("Here choose returned nothing. It must return a guess.")
    if not isinstance(guess, str):
        raise Refusal(
            'Here choose returned {value}. It must return one code in quotes, such as "{code}".',
            value="..." if guess is Ellipsis else reprlib.repr(guess),
            code=helpers.codes[1],
        )
    if len(guess) != helpers.rules.pegs or guess.strip(palette(helpers.rules)):
        raise Refusal(
            "Here choose returned {value}, but this board has {pegs} pegs and {colours} colours.",
            value=reprlib.repr(guess),
            pegs=helpers.rules.pegs,
            colours=helpers.rules.colours,
        )
    if guess in played:
        raise Refusal(
            "Here choose played {code} again. It is already in row {row}.",
            code=guess,
            row=played.index(guess) + 1,
        )
    return guess
