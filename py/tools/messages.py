"""`./run messages` collects every message from the source into the template and catalogues."""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from tools import ROOT, regions
from tools.languages import FOLDER

TEMPLATE = FOLDER / "messages.pot"
_SOURCES = {"py/codebreaker": ("**.py", "python"), "web": ("**.html", "jinja2")}


def extract() -> Catalog:
    catalogue = Catalog(project="Code Breaker")
    keywords = {**DEFAULT_KEYWORDS, "Refusal": None, "in_context": ((1, "c"), 2)}
    for folder, method in _SOURCES.items():
        found = extract_from_dir(
            ROOT / folder,
            [method],
            {method[0]: {"silent": "false"}},
            keywords,
            ["Translators:"],
            strip_comment_tags=True,
        )
        for file, _line, message, comments, context in found:
            place = (f"{folder}/{file}", 0)
            catalogue.add(message, locations=[place], auto_comments=comments, context=context)
    return catalogue


def template_text() -> bytes:
    """Without dates or line numbers, so that it changes only when a message does."""
    written = BytesIO()
    write_po(written, extract(), width=100, omit_header=True, include_lineno=False)
    return written.getvalue()


def update(path: Path) -> None:
    """New messages are added untranslated, and those that are gone are dropped."""
    catalogue = read_po(BytesIO(path.read_bytes()))
    catalogue.update(extract(), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, no_location=True, ignore_obsolete=True)


if __name__ == "__main__":
    TEMPLATE.write_bytes(template_text())
    for each in FOLDER.glob("*.po"):
        update(each)
    regions.TABLE.write_text(regions.table_text(), "utf-8", newline="\n")
