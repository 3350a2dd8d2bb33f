from random import Random
from typing import get_args

import pytest

from codebreaker.app import path
from codebreaker.board.hints.steps import tell
from codebreaker.board.links import lesson_route
from codebreaker.core.facts import Fact, Technique
from codebreaker.core.rules import Answer
from codebreaker.features.learn.lessons import LESSONS, lesson_named
from codebreaker.features.learn.sentences import idea, wrong_answer, wrong_notes
from codebreaker.features.learn.tasks import Mark, Score, Separate
from codebreaker.text.catalogue import reason
from support.device import Device
from support.lessons import context_of, finish_lesson, solve, task_of
from support.naive import all_guesses, naive_groups, naive_left, naive_score
from support.reason_checker import Checker


def begin(route):
    """A device at the lesson's first question."""
    device = Device()
    device.open(route)
    device.press("go_on")
    return device


def go_wrong(device):
    task, rules = task_of(device), task_of(device).position.rules
    if isinstance(task, Score):
        exact, _ = naive_score(task.guess, task.secret)
        said = device.press("answer", row=0, answer=[int(not exact), 0])["message"]
        assert said.startswith("You missed an exact" if exact else "There are fewer exact")
    elif isinstance(task, Mark):
        assert "more to find" in device.press("go_on")["message"]
        crossed = device.press("cross", colour=task.secret[0])
        if crossed.get("refused"):
            assert task.premises
            return
        assert "but the secret could be" in device.press("go_on")["message"]
        device.press("cross", colour=task.secret[0])
    else:
        left, guesses = naive_left(rules, task.position.rows), all_guesses(rules)
        good = left
        if isinstance(task, Separate):
            good = [guess for guess in guesses if len(naive_groups(guess, left)) == len(left)]
        assert (
            "would" in device.check(next(each for each in guesses if each not in good))["message"]
        )
        assert device.press("show_me")["view"]["suggestion"] in good


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_shows_its_idea_and_is_played_through_with_wrong_moves(name):
    device, lesson = Device(), lesson_named(name)
    shown = device.open(str(lesson_route(name)))["view"]
    assert (shown["instruction"], shown["note"]) == (idea(lesson), ""), "it is said once"
    assert len(shown["instruction"].split()) <= 22
    assert shown["actions"] == ["go_on", "i_know_this"]
    assert shown["flights"] or shown["stage"]["pairings"]
    for _ in range(len(lesson.examples) + 1):
        instruction = device.press("go_on")["view"]["instruction"]
        go_wrong(device)
        assert device.view["instruction"] == instruction != ""
        assert solve(device)["message"], "a right answer is told why"
        assert device.view["instruction"].startswith("Right!")
    assert device.view["instruction"] == "Right! Lesson done."
    device.press("practise")
    solve(device)
    following = path.routes()[path.routes().index(lesson_route(name)) + 1]
    assert device.press("go_on")["go"] == path.stop_at(context_of(device), following)["route"]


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


@pytest.mark.parametrize(
    "task",
    [
        Mark("must_score", 6, "6326", ["4661"], [("1", "at most", 0), ("4", "at most", 0)]),
        Mark("compare_colours", 6, "6632", ["6643", "6143"], aim=("6", "at least", 2)),
    ],
)
def test_a_count_that_is_too_low_is_asked_how_many(task):
    notes = [Fact("1", "at most", 0)]
    assert "Is there any Purple" in reason(wrong_notes(task, notes))
    said = reason(wrong_notes(task, [*notes, Fact("6", "at least", 1)]))
    assert "How many of Purple must there be" in said


def test_a_wrong_note_is_taken_back_by_itself_and_not_by_undo():
    device = begin("learn/nothing-scored")
    for colour in "312":
        device.press("cross", colour=colour)
    said = device.press("go_on")["message"]
    assert said.startswith("You noted no Yellow")
    assert said.endswith("Tap Yellow at the start of its line to take that back.")
    device.press("cross", colour="3")
    assert device.press("go_on")["view"]["instruction"].startswith("Right!")


def test_a_reply_points_at_what_was_missed():
    task = Score(4, "1234", "1243")
    answers = ((1, 2), (3, 0), (2, 1))
    assert [reason(wrong_answer(task, Answer(*answer))) for answer in answers] == [
        "You missed an exact peg: the rows match in holes 1 and 2.",
        "There are fewer exact pegs than 3. In hole 3, Green is under Yellow.",
        "You missed a partial peg: look for Green and Yellow in the secret.",
    ]


def test_too_many_partials_are_told_which_peg_earns_nothing_and_why():
    said = [
        reason(wrong_answer(Score(4, secret, guess), Answer(0, 2))).partition(". ")[2]
        for secret, guess in (("441", "223"), ("331", "114"))
    ]
    assert said == [
        "There is no Blue in the secret.",
        "Every Red in the secret has earned its one mark already.",
    ]


def test_a_code_that_was_shown_is_told_why_it_works():
    device = begin("learn/break-a-code")
    assert device.check(device.press("show_me")["view"]["suggestion"])["message"] == (
        "Say the secret is Yellow, Red.\nRow 1 would score 1 exact, 0 partial, as it did.\n"
        "Row 2 would score 0 exact, 0 partial, as it did.\n"
        "Row 3 would score 0 exact, 2 partial, as it did."
    )


def test_a_hints_lesson_shows_its_idea_again_and_returns_to_the_same_hint():
    device = Device()
    idea = device.open("learn/nothing-scored")["view"]["note"]
    finish_lesson(device)
    device.deal("3456")
    device.check("1122")
    game = device.press("hint")["view"]
    for practises in (False, True):
        shown = device.open(f"{game['hint']['lesson']}/from/{game['address']}")["view"]
        assert (shown["note"], shown["go_on"]) == (idea, "Back to the game")
        if practises:
            device.press("practise")
            assert device.view["links"] == [{"label": "Back to the game", "route": "play/normal"}]
            solve(device)
        device.press("go_on")
        assert device.view == game


def test_the_path_opens_a_finished_lesson_from_its_start_and_it_stays_done():
    device = Device()
    device.open("learn")
    finish_lesson(device)
    assert device.open(device.view["address"])["view"]["instruction"].endswith("done.")
    assert device.open(device.stops()["Exact pegs"]["route"])["view"]["go_on"] == "My turn"
    assert device.stops()["Exact pegs"]["is_done"]


def test_progress_is_saved_and_moves_with_a_backup():
    device, other = Device(1), Device(2)
    device.open("learn")
    device.press("go_on")
    assert device.view == device.open("learn")["view"]
    solve(device)
    finish_lesson(device)
    assert "1 lesson done" in other.load(device.export())["message"]
    assert other.open("learn")["view"]["address"] == "learn/partial-pegs"


def test_each_lesson_keeps_its_place_here_and_in_a_backup():
    device, views = Device(), {}
    for route in ("learn/nothing-scored", "learn/no-exact"):
        device.open(route)
        device.press("go_on")
        views[route] = device.press("cross", colour="1")["view"]
    moved = Device(2)
    assert moved.load(device.export())["message"] == "Added your place in 2 lessons."
    for each in (device, moved):
        assert {route: each.open(route)["view"] for route in views} == views
        each.open("learn/nothing-scored")
        assert each.press("undo")["view"]["crossed"] == ""
