"""Every catalogue is whole, current and well formed, and the engine can speak it."""

import re
from gettext import GNUTranslations
from io import BytesIO
from random import Random

import pytest
from babel import Locale
from babel.messages.mofile import write_mo

from codebreaker.board.short_codes import read_short_code
from codebreaker.text.catalogue import ngettext, number, speaking
from support.device import Device
from support.monkey import any_command
from tools.languages import Language, translated
from tools.messages import extract

LANGUAGES = {language.tag: language for language in translated()}
NUMBERS = {"{n}", "{count}"}
every_language = pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)


def fixed_parts(text):
    """Placeholders, markup and program text."""
    return set(re.findall(r"\{\w+\}|</?\w+>|`.*?`", text))


def faults(catalogue, template):
    wanted = {(m.context, m.id) for m in template if m.id}
    present = {(m.context, m.id): m for m in catalogue if m.id}
    yield from (("missing", key) for key in wanted - present.keys())
    yield from (("stale", key) for key in present.keys() - wanted)
    for key, message in present.items():
        plural = message.pluralizable
        forms = message.string if plural else [message.string]
        expected, free = (message.id[1], NUMBERS) if plural else (message.id, set())
        if message.fuzzy or not all(forms):
            yield "missing", key
        elif (
            len(forms) != (catalogue.num_plurals if plural else 1)
            or any(
                fixed_parts(form) - free != fixed_parts(expected) - free
                or re.search("[{}`<]", re.sub(r"\{\w+\}|</?\w+>|`.*?`", "", form))
                for form in forms
            )
            or (fixed_parts(expected) & free and not fixed_parts(forms[-1]) & free)
        ):
            yield "ill-formed", key


@pytest.fixture(scope="module")
def template():
    return extract()


def test_the_six_languages_are_there():
    assert LANGUAGES.keys() >= {"ar", "de", "es", "fr", "zh-Hans"}


@every_language
def test_no_message_is_missing_stale_or_ill_formed(language, template):
    assert list(faults(language.catalogue(), template)) == []


def test_each_kind_of_fault_is_found(template):
    catalogue = LANGUAGES["de"].catalogue()
    catalogue["Check"].string = ""
    catalogue.add("Gone", "Weg")
    catalogue["Row {row}"].string = "Reihe {Reihe}"
    catalogue["{n} guess"].string = ("ein Versuch", "Versuche")
    kinds = sorted(kind for kind, _ in faults(catalogue, template))
    assert kinds == ["ill-formed", "ill-formed", "missing", "stale"]


@every_language
def test_any_play_can_be_put_into_words_and_is_saved_just_as_in_english(language):
    def play():
        random, device = Random(2), Device(2)
        device.open("")
        for _ in range(150):
            kind, fields = any_command(device, random, ["{}"])
            device.send(kind, **fields)
        return device.export()

    with speaking(language.translations()):
        backup = play()
    assert backup == play()


def test_earlier_hints_change_language_too():
    device = Device()
    device.deal("3456")
    device.check("1122")
    device.hints(2)
    device.check("3333")
    english = device.view["clues"]
    with speaking(LANGUAGES["de"].translations()):
        german = device.open("play/normal")["view"]["clues"]
    assert "Red or Blue" in english[0]
    assert "Rot oder Blau" in german[0]


@pytest.mark.parametrize(
    ("tag", "written"), [("de", "1.296,50"), ("fr", "1\u202f296,50"), ("zh-Hans", "1,296.50")]
)
def test_numbers_follow_the_language(tag, written):
    with speaking(LANGUAGES[tag].translations()):
        assert number(1296.5, 2) == written


def test_arabic_has_its_own_forms_for_one_two_and_more():
    with speaking(LANGUAGES["ar"].translations()):
        said = {re.sub(r"\d", "", ngettext("{count} Red", "{count} Reds", n)) for n in (1, 2, 3)}
    assert len(said) == 3
    assert Language(Locale("ar")).name == "العربية"


@pytest.mark.parametrize("typed", ["C٣RT-CGD١", "Ｃ３ＲＴ－ＣＧＤ１", "c۳rt cgd۱"])
def test_a_short_code_can_be_typed_with_any_digits(typed):
    assert read_short_code(typed) == read_short_code("C3RT-CGD1")


@every_language
def test_the_shipped_table_says_what_gettext_would(language, template):
    write_mo(written := BytesIO(), language.catalogue())
    ours, standard = language.translations(), GNUTranslations(BytesIO(written.getvalue()))
    for message in filter(lambda each: each.id, template):
        if message.pluralizable:
            calls = [("ngettext", *message.id, n) for n in (0, 1, 2, 3, 11, 99, 100, 103, 10**6)]
        elif message.context:
            calls = [("pgettext", message.context, message.id)]
        else:
            calls = [("gettext", message.id)]
        for name, *arguments in calls:
            assert getattr(ours, name)(*arguments) == getattr(standard, name)(*arguments)
