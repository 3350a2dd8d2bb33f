"""A strategy's total is what playing every game from its first guess gives."""

import random

import pytest

from codebreaker import LEVELS, lab
from codebreaker.core.position import Position
from codebreaker.core.work import finish
from codebreaker.solver.totals import play_all_at_random, tabled_at_random, total_of
from support.programs import Run, strategy

OWN_LIST = """
def choose(history, left):
    global possible
    if not history:
        possible = list(CODES)
        return "1122"
    guess, answer = history[-1]
    possible = groups(guess, possible).get(answer, [])
    return possible[0]
"""
COUNTS_ITS_TURNS = """
def choose(history, left):
    global turn
    turn = turn + 1 if history else 0
    return ["1122", "3344", "5566"][turn] if turn < 3 else left[0]
"""
COUNTS_THEN_MOST_GROUPS = """
def choose(history, left):
    global turn
    turn = turn + 1 if history else 0
    if turn < 2:
        return ["1122", "3344"][turn]
    key = tuple(left)
    if key not in known:
        known[key] = max(left + CODES, key=lambda guess: len(groups(guess, left)))
    return known[key]
known = {}
"""
SMALLEST_AMONG_THOSE_LEFT = strategy(
    "return min(left, key=lambda g: max(map(len, groups(g, left).values()))) if history else '1122'"
)
RANDOM = "import random\n" + strategy("return random.choice(left) if history else '1122'")
STRATEGIES = {
    "its own list": (OWN_LIST, 6508, 8, True),
    "counts its turns": (COUNTS_ITS_TURNS, 7129, 8, True),
    "counts, then most groups": (COUNTS_THEN_MOST_GROUPS, 5971, 6, True),
    "remembers nothing": (SMALLEST_AMONG_THOSE_LEFT, 5828, 6, False),
}
every_strategy = pytest.mark.parametrize(
    ("program", "total", "worst", "is_slow"), STRATEGIES.values(), ids=STRATEGIES
)


def at_home(program):
    names = dict(zip(("score", "groups", "CODES"), lab.helpers(), strict=True))
    exec(program, names)
    return lab.play_every_secret(names["choose"])


@every_strategy
def test_in_the_lab(program, total, worst, is_slow):
    result = Run("own", program)
    lengths = result.verdict["lengths"]
    assert (total_of(lengths), len(lengths), result.outcome) == (total, worst, "ran")
    assert ("played from its first guess" in result.why_slow) == is_slow
    assert "random" not in result.said
    assert result.percents[-1] == 99


@every_strategy
def test_on_a_computer(program, total, worst, is_slow, capsys):
    lengths = at_home(program)
    assert (total_of(lengths), len(lengths)) == (total, worst)
    assert ("slower" in capsys.readouterr().out) == is_slow


def test_on_a_computer_a_random_strategy_is_told_that_its_total_will_vary(capsys):
    random.seed(1)
    at_home(RANDOM)
    assert "its total will vary" in capsys.readouterr().out


def test_a_strategy_that_remembers_only_late_in_long_games_is_noticed():
    late = COUNTS_ITS_TURNS.rpartition("return")[0] + "return left[-1] if turn == 6 else left[0]"
    by_position = strategy("return left[-1] if len(history) == 6 else left[0]")
    assert Run("own", late).verdict["games"] == Run("own", by_position).verdict["games"]


KEEPING = {
    "a global": ("", "global n; n = 1"),
    "a list": ("seen = []", "seen.append(1)"),
    "a list that it empties again": (
        "seen = []",
        "seen.clear() if len(left) == 1 else seen.append(1)",
    ),
    "a list in a dict": ("seen = {1: [0]}", "seen[1][0] += 1"),
    "a default": ("def note(seen=[]): seen.append(1)", "note()"),
    "a closure": (
        "def make():\n n = 0\n def note():\n  nonlocal n; n += 1\n return note\nnote = make()",
        "note()",
    ),
    "an attribute": ("", "choose.n = len(left)"),
    "a module": ("import math", "math.tau += 0 if history else 0; import os"),
    "a counter": ("import itertools; turns = itertools.count()", "next(turns)"),
    "a method": ("note = [].append", "note(1)"),
    "an object": ("class Mind: n = 0\nmind = Mind()", "mind.n += 1"),
    "a cache": ("import functools\n@functools.cache\ndef seen(): return []", "seen().append(1)"),
    "by name": ("", "globals()['n'] = 1"),
}
KEEPING_NOTHING = {
    "a table": ("OPENINGS = {0: ['1122']}", "OPENINGS[0][0]"),
    "the library": ("from collections import Counter; import math", "math.log(len(Counter(left)))"),
    "prints and errors": ("def f():\n try: print(end='')\n except ValueError: show()", "f()"),
}


@pytest.mark.parametrize("way", [*KEEPING, *KEEPING_NOTHING])
def test_the_quick_walk_is_only_for_a_strategy_that_is_known_to_keep_nothing(way):
    before, line = (KEEPING | KEEPING_NOTHING)[way]
    result = Run("own", f"{before}\n" + strategy(f"{line}\n    return left[0]"), "2x3")
    assert (bool(result.why_slow), total_of(result.verdict["lengths"])) == (way in KEEPING, 24)


def test_a_strategy_that_learns_the_order_of_the_secrets_gains_nothing_by_it():
    peeks = "games = iter(CODES)\n" + strategy("return left[0] if history else next(games)")
    assert total_of(Run("own", peeks, "2x3").verdict["lengths"]) == 24


def test_a_rule_is_checked_in_the_games_that_were_really_played():
    result = Run("any", COUNTS_ITS_TURNS)
    assert result.leads == ["Not one of the codes left"]
    assert Run("any", OWN_LIST).outcome == "passed"


def test_a_fault_of_the_programs_own_is_reported_without_playing_every_game():
    result = Run("own", strategy("return left[1]"))
    assert ("IndexError" in result.said, result.why_slow) == (True, "")


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_randoms_table_is_what_playing_at_random_gives(level):
    tabled = tabled_at_random(LEVELS[level])
    played = finish(play_all_at_random(LEVELS[level], 5000))
    averages = [total_of(lengths) / sum(lengths) for lengths in (tabled, played)]
    assert averages[0] == pytest.approx(averages[1], abs=0.04)


def test_every_level_has_a_table_of_whole_rounds_for_random():
    for rules in LEVELS.values():
        lengths = tabled_at_random(rules)
        assert sum(lengths) % Position(rules).count == 0 < sum(lengths)
