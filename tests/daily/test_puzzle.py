import json
from datetime import date, timedelta
from hashlib import sha256

from codebreaker import LEVELS, codes_left, score
from codebreaker.coach.puzzles import TIERS
from codebreaker.coach.reasoner import Reasoner
from codebreaker.coach.solutions import tier_needed
from codebreaker.core.position import Position
from codebreaker.core.rules import Row
from codebreaker.features.daily.table import FIRST_MONDAY, WEEKS, puzzle_for
from support.device import Device
from tools import ROOT

DAYS = [FIRST_MONDAY + timedelta(n) for n in range(7 * WEEKS)]


def test_the_table_is_the_one_that_was_released():
    table = (ROOT / "py/codebreaker/features/daily/days.json").read_text("utf-8")
    assert sha256(table.encode()).hexdigest().startswith("8a40558a56250a21da48f64b")
    assert len(json.loads(table)) == len(DAYS) >= 5 * 365.25


def test_every_day_has_its_own_puzzle_with_one_code_and_of_its_grade():
    puzzles = list(map(puzzle_for, DAYS))
    assert len({tuple(each.guesses) for each in puzzles}) == len(DAYS)
    for level, grade, secret, guesses in puzzles:
        rows = tuple(Row(guess, score(guess, secret)) for guess in guesses)
        assert list(codes_left(LEVELS[level], rows)) == [secret]
        reasoner = Reasoner(Position(LEVELS[level], rows))
        assert tier_needed(reasoner, reasoner.grid.blank) == TIERS[grade]


def test_a_week_runs_from_gentle_to_fiendish_and_the_table_repeats():
    monday, sunday = date(2027, 3, 15), date(2027, 3, 21)
    assert puzzle_for(monday)[:2] == ("normal", "gentle")
    assert puzzle_for(sunday)[:2] == ("hard", "fiendish")
    assert puzzle_for(sunday + timedelta(weeks=WEEKS)) == puzzle_for(sunday)


def test_everyone_has_the_same_puzzle_and_a_day_counts_once():
    one, other = Device(1), Device(2)
    assert one.open("dailypuzzle")["view"]["rows"] == other.open("dailypuzzle")["view"]["rows"]
    link = one.press("share")["share"]["link"]
    assert link.endswith("#/dailypuzzle/2027-03-15")
    for device in (one, other):
        device.win()
    one.load(other.export())
    assert one.stats(section="puzzles")["Other solves"] == "1"
    assert one.stats(section="daily")["Days played"] == "0"
    assert "not out yet" in one.open("dailypuzzle/2027-03-16")["message"]


def test_the_morning_after_a_solve_opens_the_new_puzzle_but_one_under_way_stays():
    done, busy = Device(), Device()
    for device in (done, busy):
        device.open("dailypuzzle")
        device.press("hint")
    done.win()
    for device in (done, busy):
        device.today = "2027-03-16"
    assert done.open("")["view"]["route"] == "dailypuzzle/2027-03-16"
    assert busy.open(busy.view["address"])["view"]["route"] == "dailypuzzle/2027-03-15"
    busy.win()
    assert (busy.view["go_on"], busy.press("go_on")["go"]) == ("Play today’s code", "daily/normal")


def test_its_ending_is_a_result_that_is_shared_without_the_answer():
    device = Device()
    device.open("dailypuzzle")
    assert device.press("share")["share"]["title"] == "Share this puzzle"
    device.check("1111", "2222")
    device.press("hint")
    ending = device.win()["view"]["ending"]
    assert (ending["title"], ending["more"]) == ("Solved in 3 tries, with 1 hint.", "1-day streak")
    assert device.press("share")["share"]["text"].splitlines() == [
        "Code Breaker: Puzzle, 15 Mar, Gentle",
        "Solved in 3 tries, with 1 hint.",
        "❌❌✅",
        "1-day streak",
        "https://example.test/game/#/dailypuzzle/2027-03-15",
    ]
