"""Numbers, dates and the week follow the browser's region, and not only its language."""

import re

import pytest

from codebreaker.text import regions
from codebreaker.text.catalogue import number, speaking
from support.device import Device
from tools.languages import ENGLISH, translated
from tools.messages import extract
from tools.regions import TABLE, table_text

SPEAKING = {each.locale.language: each.translations() for each in (ENGLISH, *translated())}


def test_the_table_is_up_to_date():
    assert TABLE.read_text("utf-8") == table_text(), "run ./run messages"


@pytest.mark.parametrize(
    ("language", "browser", "written"),
    [
        ("es", ["es-MX", "es"], "5,625 4.340"),
        ("es", ["es", "es-419"], "5,625 4.340"),
        ("es", ["es-ES"], "5.625 4,340"),
        ("es", ["es"], "5.625 4,340"),
        ("de", ["de-CH"], "5’625 4.340"),
        ("fr", ["en-US", "fr-FR"], "5\u202f625 4,340"),
        ("ar", ["ar-EG"], "5,625 4.340"),
        ("zh", ["zh-Hans-CN"], "5,625 4.340"),
        ("en", ["pt-BR"], "5.625 4,340"),
        ("en", ["", "x-y-z"], "5,625 4.340"),
    ],
)
def test_numbers(language, browser, written):
    regions.follow(browser)
    with speaking(SPEAKING[language]):
        said = f"{number(5625)} {number(4.34, 3)}"
    regions.follow([])
    assert said.replace("'", "’") == written


@pytest.mark.parametrize(
    ("browser", "first_day", "blanks", "title", "day"),
    [
        ("en-US", "Sun", 1, "March 2027", "March 15, 2027"),
        ("en-GB", "Mon", 0, "March 2027", "15 March 2027"),
        ("de-DE", "Mon", 0, "März 2027", "15. März 2027"),
        ("es-MX", "Sun", 1, "marzo de 2027", "15 de marzo de 2027"),
        ("ar-EG", "Sat", 2, "مارس 2027", "15 مارس 2027"),
        ("ar-LB", "Mon", 0, "آذار 2027", "15 آذار 2027"),
    ],
)
def test_the_calendar_and_the_week_on_the_home(browser, first_day, blanks, title, day):
    device = Device(today="2027-03-15")
    device.languages = [browser]
    with speaking(catalogue := SPEAKING[browser[:2]]):
        device.open("daily/normal")
        calendar, week = (
            device.calendar(),
            device.home()["today"]["week"],
        )
    regions.follow([])
    assert (calendar["weekdays"][0], calendar["blanks"]) == (catalogue.gettext(first_day), blanks)
    assert [each["name"] for each in week] == calendar["weekdays"]
    assert (calendar["title"], week[blanks]["label"], week[blanks]["is_today"]) == (
        title,
        day,
        True,
    )


def test_no_message_has_a_long_number_written_into_it():
    assert not [each.id for each in extract() if re.search(r"\d,\d{3}", str(each.id))]


def test_the_page_tells_the_engine_and_the_sandbox_its_region(visit):
    board = visit("#/lab/own", locale="es-MX")
    board.press("Ejecutar")
    board.says("5,900")
    board.page.get_by_role("cell", name="4.340").wait_for()
