"""Small pieces of English that the engine's sentences share."""

from collections.abc import Iterable

from codebreaker.rules import COLOUR_NAMES, Answer, Code

SYMBOL_NAMES = {
    "1": "triangle",
    "2": "square",
    "3": "star",
    "4": "diamond",
    "5": "plus",
    "6": "cross",
    "7": "heart",
    "8": "crescent",
}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def listed(items: Iterable[object], joint: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {joint} {last}" if others else last


def counted(number: int, noun: str) -> str:
    """`1 code`, `1,296 codes`, `4 guesses`."""
    return f"{number:,} {_inflected(number, noun)}"


def spelled(number: int, noun: str = "") -> str:
    """`two Reds`. Pegs are counted in words so that they are not taken for rows or holes."""
    word = _NUMBERS[number] if number < len(_NUMBERS) else str(number)
    return f"{word} {_inflected(number, noun)}" if noun else word


def numbered(noun: str, indexes: Iterable[int]) -> str:
    """`row 2` or `rows 1 and 3`, for indexes that count from zero."""
    numbers = [index + 1 for index in indexes]
    return f"{_inflected(len(numbers), noun)} {listed(numbers)}"


def opening(text: str) -> str:
    """`text` fit to open a sentence."""
    return text[0].upper() + text[1:]


def code_words(code: Code) -> str:
    return ", ".join(COLOUR_NAMES[colour] for colour in code)


def answer_words(answer: Answer) -> str:
    return f"{answer.exact} exact, {answer.partial} partial"


def _inflected(number: int, noun: str) -> str:
    return noun if number == 1 else noun + ("es" if noun.endswith("s") else "s")
