"""Look a message up in the gettext catalogue, and fill in its named placeholders."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, reduce
from gettext import NullTranslations, c2py
from typing import Literal, TypeAlias, TypedDict

from codebreaker.core.rules import Refusal
from codebreaker.text import regions

BETWEEN_TEXTS = "\x1e"
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_catalogue = NullTranslations()


class Part(TypedDict):
    """What stands out in a sentence, such as a peg: `value` to draw it by, and `text` to say."""

    kind: Literal["peg", "pegs", "code", "row", "hole", "lead", "program", "output"]
    value: str
    text: str


Words: TypeAlias = list[str | Part]


class Text(str):
    """Plain words, which remember the pegs, rows and holes in them for the page to draw."""

    parts: Words

    def __new__(cls, parts: Iterable[str | Part] = ()) -> "Text":
        merged: Words = []
        for given in parts:
            for part in given.parts if isinstance(given, Text) else (given,):
                if isinstance(part, str) and merged and isinstance(last := merged[-1], str):
                    merged[-1] = last + part
                elif part:
                    merged.append(part)
        words = [part if isinstance(part, str) else part["text"] for part in merged]
        text = str.__new__(cls, "".join(words))
        text.parts = merged
        return text


_Join: TypeAlias = Callable[[Text, str], Text]


@contextmanager
def speaking(catalogue: NullTranslations) -> Iterator[None]:
    global _catalogue
    before, _catalogue = _catalogue, catalogue
    try:
        yield
    finally:
        _catalogue = before


class Translations(NullTranslations):
    """A catalogue as `tools.languages` writes it. A .mo file, or JSON, would slow the start."""

    def __init__(self, table: str) -> None:
        super().__init__()
        self.language, self._plural_rule, self._first_forms, *texts = table.split(BETWEEN_TEXTS)
        self._messages = dict(zip(texts[::2], texts[1::2], strict=True))

    @cached_property
    def _plural(self) -> Callable[[int], int]:
        return c2py(self._plural_rule)

    def gettext(self, message: str) -> str:
        return self._messages.get(message, message)

    def pgettext(self, context: str, message: str) -> str:
        return self._messages.get(f"{context}\x04{message}", message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        if not (forms := self._messages.get(f"{msgid1}\0")):
            return super().ngettext(msgid1, msgid2, n)
        # Compiling the rule is slow too, so the forms of small numbers are listed.
        form = int(self._first_forms[n]) if 0 <= n < len(self._first_forms) else self._plural(n)
        return forms.split("\0")[form]


def speak(table: bytes) -> None:
    """From now on, in this catalogue's language."""
    global _catalogue
    _catalogue = Translations(table.decode())


def language() -> str:
    """Without its script or region."""
    return getattr(_catalogue, "language", "en")


def _(message: str, /, **values: object) -> Text:
    return _filled(_catalogue.gettext(message), values)


def pgettext(context: str, message: str, /, **values: object) -> Text:
    return _filled(_catalogue.pgettext(context, message), values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> Text:
    """`{n}` is the number in digits. `{count}` is the word, which is not taken for a peg."""
    template = _catalogue.ngettext(one, many, n)
    return _filled(
        template, {"n": n, "count": _in_words(n) if "{count}" in template else "", **values}
    )


def N_(message: str) -> str:  # noqa: N802
    """Marks a message for the catalogue where it is defined, to be looked up where it is used."""
    return message


def in_context(context: str, message: str) -> str:
    """Like `N_`, for words that mean something else elsewhere. `template` looks it up."""
    return f"{context}\x04{message}"


def template(message: str) -> str:
    """A message with its placeholders left in, for the page to fill."""
    context, _, words = message.rpartition("\x04")
    return _catalogue.pgettext(context, words) if context else _catalogue.gettext(words)


def sentences(*texts: str) -> Text:
    """Whole sentences in a row. Empty ones are left out."""
    said = [text for text in texts if text]
    return _chained(said, lambda one, next: _("{sentence} {next}", sentence=one, next=next))


def as_sentence(phrase: Text) -> Text:
    """`No Red or Blue.`"""
    first, *rest = phrase.parts
    words = first if isinstance(first, str) else first["text"]
    capital = words[0].upper() + words[1:]
    opening = capital if isinstance(first, str) else first | {"text": capital}
    return pgettext("what the secret has", "{facts}.", facts=Text([opening, *rest]))


def series(items: Iterable[str]) -> Text:
    """`Red, Red, Blue`."""
    return _chained(items, lambda item, next: _("{item}, {next}", item=item, next=next))


def all_of(items: Iterable[str]) -> Text:
    return joined(
        items,
        lambda item, next: pgettext("before “and”", "{item}, {next}", item=item, next=next),
        lambda items, last: _("{items} and {last}", items=items, last=last),
    )


def any_of(items: Iterable[str]) -> Text:
    return joined(
        items,
        lambda item, next: pgettext("before “or”", "{item}, {next}", item=item, next=next),
        lambda items, last: _("{items} or {last}", items=items, last=last),
    )


def joined(items: Iterable[str], comma: _Join, conjunction: _Join) -> Text:
    """Each kind of list has its own comma, since Arabic repeats the conjunction there."""
    *others, last = items
    return conjunction(_chained(others, comma), last) if others else Text([last])


def number(value: float, decimals: int = 0) -> str:
    if not decimals and abs(value) < 999:
        return f"{value:.0f}"
    return f"{value:,.{decimals}f}".translate(str.maketrans(",.", regions.marks(language())))


def percent(share: float) -> Text:
    return _("{number}%", number=round(100 * share))


def reason(refusal: Refusal) -> Text:
    """The core raises a message and its values, and leaves looking it up to us."""
    message = refusal.message
    return message if isinstance(message, Text) else _(message, **refusal.values)


def _chained(items: Iterable[str], join: _Join) -> Text:
    said = list(items)
    return reduce(join, said[1:], Text(said[:1]))


def _filled(template: str, values: dict[str, object]) -> Text:
    """Splitting leaves the placeholders' names at the odd places."""
    parts: list[str] = _PLACEHOLDER.split(template)
    for i in range(1, len(parts), 2):
        value = values[parts[i]]
        if isinstance(value, int):
            value = number(value)
        parts[i] = value if isinstance(value, str) else str(value)
    return Text(parts)


def _in_words(n: int) -> str:
    words = (
        N_("no"), N_("one"), N_("two"), N_("three"), N_("four"), N_("five"), N_("six"),
        N_("seven"), N_("eight"), N_("nine"), N_("ten"),
    )  # fmt: skip
    return _(words[n]) if n < len(words) else number(n)
