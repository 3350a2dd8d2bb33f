"""Every text goes through the catalogue. A pseudo-language shows up any that does not."""

import ast
import re
from functools import cache
from gettext import GNUTranslations
from html.parser import HTMLParser
from io import BytesIO
from random import Random

from babel.messages.mofile import write_mo

from codebreaker.text.catalogue import ngettext, speaking
from support.classroom import Teacher, use_every_command
from support.device import Device
from support.monkey import any_command
from support.page import rendered_again
from tools import ROOT
from tools.message_types import page_words, screen_words
from tools.messages import TEMPLATE, extract, template_text

# Fields that hold names for programs, and never words for players.
NOT_WORDS = {
    "route", "address", "mode", "record", "game", "level", "level_routes", "input", "outcome", "go",
    "actions", "spent", "chosen", "theme", "cells", "state", "role", "mark", "analysis", "backup",
    "marks", "pane", "control", "survived", "lesson", "screen", "program", "starter", "solution",
    "board", "size", "another", "pane_opens", "feature", "icon", "stop", "to", "hand_in",
    "their_backup", "spreadsheet", "to_check", "shelf", "new_shelf", "their_shelf",
    "returned", "class_file", "checked", "pupil", "other", "exercise", "runs_as", "doubt",
    "pupils_link", "carry_on", "newcomer", "end", "date",
}  # fmt: skip
# Program text, placeholders for the page, links, short codes,
# and what a refusal quotes from its input.
QUOTED = (
    r"`.*?`|\{\w+\}|https://\S+|\b[0-9A-Z]{4}(-[0-9A-Z]{4})+|'[^']*'|“\w+”|^X/|simple, knuth, best"
    r"|code-breaker-\S+"
    # Months come from the table of regions, which test_regions.py covers.
    r"|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\b"
)


def disguised(message):
    """Every letter becomes ж, except in placeholders and markup."""
    return re.sub(r"(\{\w+\}|<.*?>)|[A-Za-z]", lambda found: found[1] or "ж", message)


@cache
def pseudo_language():
    catalogue, compiled = extract(), BytesIO()
    for message in catalogue:
        if message.id:
            forms = message.id if message.pluralizable else [message.id]
            message.string = (
                tuple(map(disguised, forms)) if message.pluralizable else disguised(*forms)
            )
    write_mo(compiled, catalogue)
    return GNUTranslations(BytesIO(compiled.getvalue()))


def texts_in(data):
    if isinstance(data, dict) and data.get("kind") != "program":
        is_an_option = "detail" in data and "value" in data
        own = {"value"} if is_an_option else {"name"} if "starter" in data else set()
        own |= {"kind"} if "text" in data and "value" in data else set()
        own |= {"exercise"} if "ticks" in data else {"pupil"} if "cells" in data else set()
        data = [v for k, v in data.items() if k not in NOT_WORDS | own]
    if isinstance(data, list):
        yield from (text for each in data for text in texts_in(each))
    elif isinstance(data, str):
        yield data


def test_the_template_is_up_to_date():
    assert TEMPLATE.read_bytes() == template_text(), "run ./run messages"


def test_babel_finds_every_message():
    """It misses some that are nested in another's arguments."""
    found = {form for m in extract() for form in (m.id if m.pluralizable else [m.id])}
    for path in (ROOT / "py/codebreaker").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            match call:
                case ast.Call(
                    ast.Name("_" | "N_" | "ngettext" | "Refusal"), [ast.Constant(text), *_]
                ):
                    assert text in found, path


def test_no_text_from_the_engine_escapes_the_catalogue():
    heard = set()
    with speaking(pseudo_language()):
        for seed in range(4):
            random, device, backups = Random(seed), Device(seed), ["{}", "["]
            device.saved["game/custom"] = "damaged"
            device.open("")
            for _ in range(400):
                kind, fields = any_command(device, random, backups)
                reply = device.send(kind, **fields)
                backups += [reply["backup"]["text"]] if "backup" in reply else []
                heard |= set(texts_in([reply, device.notices]))
        heard |= set(texts_in(use_every_command(Teacher())))
    assert len(heard) > 1000
    assert not [
        text for text in heard if re.search("[A-Za-z]", re.sub(QUOTED, "", text, flags=re.M))
    ]


class Texts(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found, self.prerendered = [], ""

    def handle_starttag(self, tag, attributes):
        spoken = (
            "aria-label",
            "title",
            "alt",
            "placeholder",
            "data-old",
            "data-damaged",
            "data-stalled",
        )
        self.found += [value for name, value in attributes if name in spoken]

    def handle_data(self, data):
        if self.lasttag != "script" and 'translate="no"' not in (self.get_starttag_text() or ""):
            self.found.append(data)


def test_no_text_in_the_page_escapes_the_catalogue(site):
    with speaking(pseudo_language()):
        page = rendered_again(site)
    (texts := Texts()).feed(page)
    assert len(texts.found) > 300
    # A alone is the tenth colour.
    assert [text for text in texts.found if re.search(r"(?!\bA\b)[A-Za-z]", text)] == []
    assert page_words()["ready_offline"] not in page
    styles = "".join(path.read_text("utf-8") for path in (ROOT / "web/css").iterdir())
    assert not re.search(r'content: "[^"]*[A-Za-z]', styles)


def test_every_one_of_the_pages_words_is_used():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "web/js").rglob("*.js"))
    keys = [key for words in (page_words(), *screen_words().values()) for key in words]
    assert screen_words().keys() == {"lab", "classroom"}
    assert [key for key in keys if f'"{key}"' not in code] == []


def test_plurals_follow_the_languages_own_rule():
    catalogue, compiled = extract(), BytesIO()
    catalogue.locale = "pl"
    catalogue["{n} guess"].string = ("{n} próba", "{n} próby", "{n} prób")
    write_mo(compiled, catalogue)
    with speaking(GNUTranslations(BytesIO(compiled.getvalue()))):
        said = [ngettext("{n} guess", "{n} guesses", n) for n in (1, 22, 25)]
    assert said == ["1 próba", "22 próby", "25 prób"]


def test_pegs_rows_and_holes_reach_the_page_as_parts():
    device = Device()
    device.deal("3333")
    device.press("reveal")
    message = device.log[-1][2]["reply"]["message"]
    assert [part["kind"] for part in message if isinstance(part, dict)] == ["hole", "peg"]
    assert {"kind": "peg", "value": "3", "text": "Yellow"} in message
