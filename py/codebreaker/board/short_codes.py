"""Short codes for challenges and puzzles. A link is a route that ends in one.

docs/formats.md gives the layout. The scrambling keeps the secret from a glance; it is no cipher.
"""

import re
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from codebreaker.app.links import LONGEST_INPUT, as_ascii
from codebreaker.core.codeset import code_at, index_of
from codebreaker.core.position import Position
from codebreaker.core.rules import Code, Refusal, Row, Rules, score, valid_secret
from codebreaker.text.catalogue import N_

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_SCRAMBLE, _OFFSET = 0x2545F491, 0x1B873593
_LONGEST_CODE = 80
_MISTYPED = N_("That code or link has a wrong or missing character. Check it and try again.")


class Shared(NamedTuple):
    rules: Rules
    secret: Code
    given: tuple[Row, ...] = ()


class _Layout(NamedTuple):
    """One format. Its numbers are fixed, however the game's own limits may grow."""

    challenge: str
    puzzle: str
    """The first character says which it is: a later format takes new letters."""
    sizes: dict[str, range]
    setup_length: int
    guess_length: int


_LAYOUTS = (
    _Layout("C", "P", {"pegs": range(2, 7), "colours": range(2, 9), "rows": range(4, 16)}, 6, 4),
    _Layout("G", "Q", {"pegs": range(2, 8), "colours": range(2, 11), "rows": range(4, 16)}, 7, 5),
)
_LAYOUT_OF = {letter: layout for layout in _LAYOUTS for letter in layout[:2]}


def short_code(shared: Shared) -> str:
    """In the first format that holds its board, so that an older release can open it."""
    rules = shared.rules
    layout = next(
        each
        for each in _LAYOUTS
        if all(getattr(rules, n) in sizes for n, sizes in each.sizes.items())
    )
    number = index_of(rules, shared.secret) * 2 + rules.repeats
    for name, allowed in layout.sizes.items():
        number = number * len(allowed) + allowed.index(getattr(rules, name))
    text = layout.puzzle if shared.given else layout.challenge
    text += _written(number, layout.setup_length)
    text += "".join(_written(index_of(rules, r.guess), layout.guess_length) for r in shared.given)
    text += _check_character(text)
    return "-".join(text[i : i + 4] for i in range(0, len(text), 4))


def read_short_code(typed: str) -> Shared:
    """Read a code as people type or paste it: alone, in a link, or among other words."""
    if len(typed) > LONGEST_INPUT:
        raise Refusal("That is too long to be a challenge code.")
    text = re.sub("%[0-9A-F]{2}", " ", as_ascii(typed).upper())
    text = re.split(r"\bSHARED[/ ]", text)[-1].translate(_LOOK_ALIKES)
    words = re.findall(r"[^\W_]+", text)
    # Codes have a check character, so the wrong run of words is most unlikely to read as one.
    for start in (i for i, word in enumerate(words) if word[0] in _LAYOUT_OF):
        for run in accumulate(words[start:]):
            if len(run) > _LONGEST_CODE:
                break
            with suppress(Refusal):
                return _read_exactly(run)
    return _read_exactly("".join(re.findall(r"[^\W_]+", text.partition("?")[0])))


def _read_exactly(text: str) -> Shared:
    layout = _LAYOUT_OF.get(text[:1], _LAYOUTS[0])
    shortest = layout.setup_length + 2
    guesses, spare = divmod(len(text) - shortest, layout.guess_length)
    if guesses < 0 or spare:
        raise Refusal(
            "That code or link is the wrong length. A challenge code has {length} characters.",
            length=shortest,
        )
    if text.strip(_ALPHABET) or _check_character(text[:-1]) != text[-1]:
        raise Refusal(_MISTYPED)
    if text[0] not in _LAYOUT_OF:
        raise Refusal("That code is mistyped, or comes from a newer version of Code Breaker.")
    try:
        shared = _unpacked(layout, text[1:-1])
    except Refusal:
        raise Refusal(_MISTYPED) from None
    if (text[0] == layout.puzzle) != bool(shared.given):
        raise Refusal(_MISTYPED)
    return shared


def _unpacked(layout: _Layout, text: str) -> Shared:
    setup, step = layout.setup_length, layout.guess_length
    number, sizes = _read(text[:setup]), {}
    for name, allowed in reversed(layout.sizes.items()):
        number, index = divmod(number, len(allowed))
        sizes[name] = allowed[index]
    number, repeats = divmod(number, 2)
    rules = Rules(sizes["pegs"], sizes["colours"], bool(repeats), sizes["rows"])
    starts = range(setup, len(text), step)
    indexes = [number, *(_read(text[i : i + step]) for i in starts)]
    if max(indexes) >= rules.colours**rules.pegs or len(indexes) > rules.rows:
        raise Refusal(_MISTYPED)
    secret, *guesses = (code_at(rules, index) for index in indexes)
    given = tuple(Row(guess, score(guess, secret)) for guess in guesses)
    if given and (secret in guesses or Position(rules, given).count != 1):
        raise Refusal(_MISTYPED)
    return Shared(rules, valid_secret(rules, secret), given)


def _written(number: int, length: int) -> str:
    scrambled = number * _SCRAMBLE + _OFFSET
    return "".join(_ALPHABET[scrambled >> 5 * place & 31] for place in reversed(range(length)))


def _read(text: str) -> int:
    scrambled = sum(_ALPHABET.index(c) << 5 * place for place, c in enumerate(reversed(text)))
    modulus = 1 << 5 * len(text)
    return (scrambled - _OFFSET) * pow(_SCRAMBLE, -1, modulus) % modulus


def _check_character(text: str) -> str:
    """A five-bit CRC, which catches any one wrong character and any two neighbours swapped."""
    remainder = 0
    for character in text:
        remainder = (remainder ^ _ALPHABET.index(character)) << 1
        if remainder & 32:
            remainder ^= 0b100101
    return _ALPHABET[remainder]
