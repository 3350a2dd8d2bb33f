"""The lessons, one module each. A technique's lesson has the technique's name."""

from importlib import import_module

from codebreaker.app import path
from codebreaker.features.learn.tasks import Lesson

LESSONS = path.lessons()


def lesson_named(name: str) -> Lesson:
    lesson: Lesson = import_module(f"{__name__}.{name}").LESSON
    return lesson
