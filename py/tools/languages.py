"""The translations: one gettext catalogue for each language but English."""

from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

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

    def translations(self) -> GNUTranslations:
        return GNUTranslations(BytesIO(compiled(self)))


ENGLISH = Language(Locale("en"))


@cache
def compiled(language: Language) -> bytes:
    write_mo(written := BytesIO(), language.catalogue())
    return written.getvalue()


def translated() -> list[Language]:
    return [Language(Locale.parse(path.stem), path) for path in sorted(FOLDER.glob("*.po"))]
