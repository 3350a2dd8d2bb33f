"""Runs in the sandbox: a pupil's program and its checks, in one pass for each line of input."""

import gc
import json
import random
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from contextvars import Context

from codebreaker.core.rules import board_named
from codebreaker.features.lab.checking import Checking, NotWritten
from codebreaker.features.lab.console import Console
from codebreaker.features.lab.exercises import Exercise, exercise_named
from codebreaker.features.lab.helpers import Helpers
from codebreaker.features.lab.messages import Job, Report, RunOutcome, Verdict
from codebreaker.features.lab.program import as_main_module, compiled, described, lines_of
from codebreaker.features.lab.replay import Replay
from codebreaker.solver.totals import lengths_of
from codebreaker.text.catalogue import _, sentences

_RESERVE = 4_000_000


class Run:
    """One press of Run. `folders` are the program's own, and are emptied."""

    def __init__(self, job_json: str, post: Callable[[str], object], *folders: str) -> None:
        self._job: Job = json.loads(job_json)
        self._post, self._replay = post, Replay(self._job["seed"], folders)
        self._typed: list[str] = []

    def start(self) -> None:
        one_pass = _Pass(self._job, self._typed, lambda report: self._post(json.dumps(report)))
        # A new context forgets what the last pass set there, such as `decimal`'s precision.
        Context().run(one_pass.start, self._replay)

    def answer(self, line: str) -> None:
        self._typed.append(line)
        self.start()


class _Pass:
    def __init__(self, job: Job, typed: list[str], tell: Callable[[Report], object]) -> None:
        self._job, self._tell = job, tell
        self._exercise: Exercise = exercise_named(job["exercise"])
        cut = _("(Anything more is not shown.)")
        console = Console(typed, lambda text: tell(Report(printed=text)), cut)
        self._checking = Checking(console, Helpers(board_named(job["board"])), tell)

    def start(self, replay: Replay) -> None:
        checking, helpers, console = self._checking, self._checking.helpers, self._checking.console
        ready = {"score": helpers.score, "groups": helpers.groups, "CODES": list(helpers.codes)}
        given = {name: ready[name] for name in self._exercise.given}
        # Given up when memory runs out, so that there is room to say so.
        reserve = bytearray(_RESERVE)
        with (
            redirect_stdout(console),
            redirect_stderr(console),
            replay.one_pass(console),
            as_main_module(console, given) as checking.namespace,
        ):
            try:
                self._run_and_check()
                ending = Report(then="end")
            except BaseException as error:
                del reserve
                ending = self._ending_after(error)
            if ending["then"] == "ask":
                self._forget_the_program()
        console.flush()
        self._tell(ending)

    def _run_and_check(self) -> None:
        checking, exercise = self._checking, self._exercise
        exec(compiled(self._job["program"]), checking.namespace)
        is_played_already = checking.console.lines_read > 0
        passed, said = exercise.check(checking)
        checking.case = list
        verdict = self._verdict("passed" if passed else "ran", sentences(said, checking.remark))
        if not checking.console.is_catching_up:
            self._tell(Report(verdict=verdict))
        if exercise.play and not is_played_already:
            random.seed()
            with suppress(SystemExit):
                exercise.play(checking)

    def _ending_after(self, error: BaseException) -> Report:
        if self._checking.console.is_waiting:
            return Report(then="ask")
        lines = lines_of(error)
        where = _("Line {line}.", line=str(lines[-1])) if lines else ""
        outcome: RunOutcome = "ran" if isinstance(error, NotWritten) else "failed"
        verdict = self._verdict(outcome, sentences(where, described(error))) | {"lines": lines}
        return Report(then="end", verdict=verdict)

    def _forget_the_program(self) -> None:
        """Now, while it is silent: closing its files and generators must not show in the next."""
        self._checking.namespace.clear()
        gc.collect()

    def _verdict(self, outcome: RunOutcome, said: str) -> Verdict:
        games = sorted(self._checking.games, key=lambda game: (-len(game), game[-1]))
        return Verdict(
            outcome=outcome,
            message=sentences(said).parts,
            case=self._checking.case(),
            lines=[],
            lengths=lengths_of(map(len, games)),
            games=list(map(" ".join, games)),
        )
