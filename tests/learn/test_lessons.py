from random import Random
from typing import get_args

import pytest

from codebreaker import score
from codebreaker.board.hints.steps import tell
from codebreaker.core.facts import Technique
from codebreaker.features.learn.lessons import LESSONS, lesson_named
from codebreaker.features.learn.mode import _lesson_step
from codebreaker.features.learn.saved import PROGRESS
from codebreaker.features.learn.tasks import Mark, Score, Separate
from codebreaker.store.records import Records
from support.device import Device
from support.naive import all_guesses, naive_groups, naive_left, naive_score
from support.reason_checker import Checker


def task_of(device):
    return _lesson_step(Records(device.saved).read("lessons", PROGRESS)).task


def write(device, fact):
    colour, kind, n = fact
    if kind in ("in", "not in"):
        for _ in range(2 if kind == "in" else 1):
            device.press("note", colour=colour, hole=n)
    else:
        least, most = {"at least": (n, device.view["size"]["pegs"]), "at most": (0, n)}.get(
            kind, (n, n)
        )
        device.press("note", colour=colour, count=f"{least}-{most}")


def do_wrongly_and_then_rightly(device):
    task, rules = task_of(device), task_of(device).position.rules
    if isinstance(task, Score):
        right = naive_score(task.guess, task.secret)
        assert (
            "Go hole by hole"
            in device.press("answer", row=0, answer=[int(not right[0]), 0])["message"]
        )
        return device.press("answer", row=0, answer=list(right))
    if isinstance(task, Mark):
        assert "more to find" in device.press("go_on")["message"]
        device.press("cross", colour=task.secret[0])
        assert "but the secret could be" in device.press("go_on")["message"]
        device.press("undo")
        for fact in task.step.facts:
            write(device, fact)
        return device.press("go_on")
    left, guesses = naive_left(rules, task.position.rows), all_guesses(rules)
    good = left
    if isinstance(task, Separate):
        good = [guess for guess in guesses if len(naive_groups(guess, left)) == len(left)]
    wrong = device.check(next(guess for guess in guesses if guess not in good))
    assert "would" in wrong["message"]
    assert device.press("show_me")["view"]["suggestion"] in good
    return device.check(good[-1])


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_played_through_with_a_useful_reply_to_wrong_moves(name):
    device, lesson = Device(), lesson_named(name)
    device.open("learn/" + name.replace("_", "-"))
    for step in range(len(lesson.examples) + 2):
        if step:
            device.press("go_on")
        assert do_wrongly_and_then_rightly(device)["message"].startswith("Right!")
    assert "Next comes" in device.view["note"]
    device.press("practise")
    do_wrongly_and_then_rightly(device)
    following = LESSONS[(LESSONS.index(name) + 1) % len(LESSONS)]
    assert device.press("go_on") == {"go": "learn/" + following.replace("_", "-")}


@pytest.mark.parametrize("technique", get_args(Technique))
def test_a_techniques_positions_need_just_that_technique(technique):
    lesson = lesson_named(technique)
    fresh = [lesson.practice(Random(seed)) for seed in range(12)]
    assert len({(task.secret, *task.guesses) for task in fresh}) > 10
    assert all(task.needs_it(task.step) for task in fresh)
    for task in [*lesson.examples, *fresh]:
        step, checker = task.step, Checker(task.position.rules, task.position.rows, task.premises)
        assert step.technique == technique
        checker.check(str(tell(task.position, step).text), step.rows, step.facts)


def test_progress_is_saved_and_moves_with_a_backup():
    device, other = Device(1), Device(2)
    device.open("learn")
    while "practise" not in device.view["actions"]:
        if "go_on" in device.view["actions"]:
            device.press("go_on")
            assert device.view == device.open("learn")["view"]
        task = task_of(device)
        device.press("answer", row=0, answer=list(score(task.guess, task.secret)))
    assert "1 lesson done" in other.load(device.export())["message"]
    view = other.open("learn")["view"]
    assert (view["address"], view["choice"]["options"][0]["label"]) == (
        "learn/partial-pegs",
        "Exact pegs ✓",
    )


def test_a_hint_and_a_review_lead_to_a_lesson():
    device = Device()
    device.deal("3456")
    device.check("1122")
    assert device.press("hint")["view"]["hint"]["lesson"] == "learn/nothing-scored"
    device.check("2211", "3333", "3456")
    routes = [row["lesson"]["route"] for row in device.review()["rows"][1:3]]
    assert routes == ["learn/nothing-scored", "learn/small-groups"]


def test_each_lesson_keeps_its_place_here_and_in_a_backup():
    device, views = Device(), {}
    for route in ("learn/nothing-scored", "learn/no-exact"):
        device.open(route)
        views[route] = device.press("cross", colour="1")["view"]
    moved = Device(2)
    assert moved.load(device.export())["message"] == "Added your place in 2 lessons."
    for each in (device, moved):
        assert {route: each.open(route)["view"] for route in views} == views
        each.open("learn/nothing-scored")
        assert each.press("undo")["view"]["crossed"] == ""
