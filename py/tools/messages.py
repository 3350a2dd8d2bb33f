"""`./run messages` collects every message from the source into the catalogue's template."""

from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import write_po

from tools import ROOT

TEMPLATE = ROOT / "py/codebreaker/text/messages.pot"
_SOURCES = {"py/codebreaker": ("**.py", "python"), "web": ("*.html", "jinja2")}


def extract() -> Catalog:
    catalogue = Catalog(project="Code Breaker")
    keywords = {**DEFAULT_KEYWORDS, "Refusal": None}
    for folder, method in _SOURCES.items():
        found = extract_from_dir(
            ROOT / folder, [method], {method[0]: {"silent": "false"}}, keywords
        )
        for file, _line, message, _comments, context in found:
            catalogue.add(message, locations=[(f"{folder}/{file}", 0)], context=context)
    return catalogue


def template_text() -> bytes:
    """Without dates or line numbers, so that it changes only when a message does."""
    written = BytesIO()
    write_po(written, extract(), width=100, omit_header=True, include_lineno=False)
    return written.getvalue()


if __name__ == "__main__":
    TEMPLATE.write_bytes(template_text())
