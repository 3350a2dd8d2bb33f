"""The translations: one gettext catalogue for each language but English."""

import json
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from codebreaker.text.catalogue import Translations
from tools import ROOT

FOLDER = ROOT / "languages"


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
    """Keyed as in a .mo file."""
    catalogue, messages = language.catalogue(), {}
    for message in catalogue:
        key = f"{message.id[0]}\0" if message.pluralizable else str(message.id)
        if key and message.string and all(message.string):
            messages[f"{message.context}\x04{key}" if message.context else key] = message.string
    return json.dumps(
        [language.locale.language, catalogue.plural_expr, messages], ensure_ascii=False
    )


def translated() -> list[Language]:
    return [Language(Locale.parse(path.stem), path) for path in sorted(FOLDER.glob("*.po"))]
