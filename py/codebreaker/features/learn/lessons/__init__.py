"""The lessons, one module each. A technique's lesson has the technique's name."""

from importlib import import_module

from codebreaker.features.learn.tasks import Lesson

LESSONS = [
    "exact_pegs",
    "partial_pegs",
    "break_a_code",
    "nothing_scored",
    "no_exact",
    "must_score",
    "score_used_up",
    "exact_found",
    "exact_cornered",
    "no_partials",
    "only_place",
    "could_it_win",
    "small_groups",
    "compare_holes",
    "compare_colours",
    "add_up",
    "what_if",
]
"""In the order in which they are offered."""


def lesson_named(name: str) -> Lesson:
    lesson: Lesson = import_module(f"{__name__}.{name}").LESSON
    return lesson
