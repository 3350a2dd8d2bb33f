"""The translations: one gettext catalogue for each language but English."""

from functools import cache
from gettext import c2py
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from codebreaker.text.catalogue import BETWEEN_TEXTS, Translations
from tools import ROOT

FOLDER = ROOT / "languages"
_LISTED_PLURALS = 100


class Language(NamedTuple):
    locale: Locale
    path: Path | None = None

    @property
    def tag(self) -> str:
        """As HTML writes it: `zh-Hans`."""
        return str(self.locale).replace("_", "-")

    @property
    def name(self) -> str:
        """In the language itself."""
        name = self.locale.get_display_name() or self.tag
        return name[0].upper() + name[1:]

    def catalogue(self) -> Catalog:
        return read_po(BytesIO(self.path.read_bytes() if self.path else b""), self.locale)

    def translations(self) -> Translations:
        return Translations(compiled(self))


ENGLISH = Language(Locale("en"))


@cache
def compiled(language: Language) -> str:
    """The language, its plurals, and then each key and its text, which are as in a .mo file."""
    catalogue = language.catalogue()
    first_forms = "".join(map(str, map(c2py(catalogue.plural_expr), range(_LISTED_PLURALS))))
    texts = [language.locale.language, catalogue.plural_expr, first_forms]
    for message in catalogue:
        key = f"{message.id[0]}\0" if message.pluralizable else str(message.id)
        forms = [message.string] if isinstance(message.string, str) else message.string
        if key and forms and all(forms):
            texts += [f"{message.context}\x04{key}" if message.context else key, "\0".join(forms)]
    return BETWEEN_TEXTS.join(texts)


def translated() -> list[Language]:
    return [Language(Locale.parse(path.stem), path) for path in sorted(FOLDER.glob("*.po"))]
