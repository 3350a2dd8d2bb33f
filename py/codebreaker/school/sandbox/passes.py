"""What any pass through a pupil's program needs, whether it is a trial or a check."""

import gc
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from contextvars import Context
from typing import TypeVar

from codebreaker.core.rules import board_named
from codebreaker.school.exercises import exercise_named
from codebreaker.school.helpers import Helpers
from codebreaker.school.messages import Job
from codebreaker.school.sandbox.console import Console
from codebreaker.school.sandbox.program import Loader
from codebreaker.school.sandbox.replay import Replay
from codebreaker.school.show import show

T = TypeVar("T")

_RESERVE = 4_000_000


class Pass:
    def __init__(self, job: Job, console: Console, replay: Replay) -> None:
        self.exercise, self.console, self._replay = exercise_named(job["exercise"]), console, replay
        self.helpers = helpers = Helpers(board_named(job["board"]))
        ready = {"score": helpers.score, "groups": helpers.groups, "CODES": list(helpers.codes)}
        given = {name: (ready | {"show": show})[name] for name in self.exercise.given}
        self.loader = Loader(job["program"], console, given)

    def do(self, work: Callable[[], T], after: Callable[[BaseException], T]) -> T:
        """`after` takes over if `work` breaks down."""
        # A new context forgets what the last pass set there, such as `decimal`'s precision.
        return Context().run(self._do, work, after)

    def _do(self, work: Callable[[], T], after: Callable[[BaseException], T]) -> T:
        # Given up when memory runs out, so that there is room to say so.
        reserve = bytearray(_RESERVE)
        with (
            redirect_stdout(self.console),
            redirect_stderr(self.console),
            self._replay.one_pass(self.console),
            self.loader.as_main_module(),
        ):
            try:
                result = work()
            except BaseException as error:
                del reserve
                result = after(error)
            # Now, so that closing its files and generators does not show in the next pass.
            self.loader.namespace.clear()
            gc.collect()
        self.console.fall_silent()
        return result
