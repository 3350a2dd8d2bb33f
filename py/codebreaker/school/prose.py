"""Sentences with program text in them."""

import reprlib

from codebreaker.text.catalogue import Part, Text

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 60
_brief.maxlist = _brief.maxtuple = _brief.maxset = 8


def prose(text: str) -> Text:
    """The page sets what was between `backticks` as program text."""
    parts: list[str | Part] = []
    for part in Text([text]).parts:
        if isinstance(part, str):
            parts += [as_program(each) if i % 2 else each for i, each in enumerate(part.split("`"))]
        else:
            parts.append(part)
    return Text(parts)


def as_program(text: str) -> Text:
    return Text([Part(kind="program", value="", text=text)])


def as_lead(text: str) -> Text:
    """The few words that head a message."""
    return Text([Part(kind="lead", value="", text=text)])


def as_output(text: str) -> Text:
    """What Python itself said, on a line of its own."""
    return Text([Part(kind="output", value="", text=text)])


def written(value: object) -> str:
    """As a program would write it, and cut short if it is long."""
    return "..." if value is Ellipsis else _brief.repr(value)
