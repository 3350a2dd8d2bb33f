"""Runs in the sandbox: one pass through a pupil's program and its checks."""

import json
import random
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress

from codebreaker.core.boards import board_named
from codebreaker.lab.console import Console, NeedsInput
from codebreaker.lab.exercises import Exercise, exercise_named
from codebreaker.lab.helpers import Helpers
from codebreaker.lab.program import compiled, described, fresh_namespace, lines_of
from codebreaker.lab.replay import repeatable
from codebreaker.lab.trial import NotWritten, Trial
from codebreaker.protocol import Job, Report, RunOutcome, Verdict
from codebreaker.solver.totals import lengths_of
from codebreaker.text.catalogue import _, sentences

_RESERVE = 4_000_000


def run(job_json: str, post: Callable[[str], object]) -> None:
    _Run(json.loads(job_json), lambda report: post(json.dumps(report))).start()


class _Run:
    def __init__(self, job: Job, tell: Callable[[Report], object]) -> None:
        self._job, self._tell, self._percent = job, tell, -1
        self._exercise: Exercise = exercise_named(job["exercise"])
        cut = _("(Anything more is not shown.)")
        console = Console(job["typed"], lambda text: tell(Report(printed=text)), cut)
        self._trial = Trial(console, Helpers(board_named(job["board"])), self._show_progress)

    def start(self) -> None:
        console, keyboard = self._trial.console, sys.stdin
        # Given up when memory runs out, so that there is room to say so.
        reserve = bytearray(_RESERVE)
        with (
            redirect_stdout(console),
            redirect_stderr(console),
            repeatable(console, self._job["seed"], self._job["moments"]),
        ):
            sys.stdin = console
            try:
                self._run_and_check()
                ending = Report(then="end")
            except NeedsInput:
                ending = Report(then="ask")
            except BaseException as error:
                del reserve
                ending = Report(then="end", verdict=self._failure(error))
            finally:
                sys.stdin = keyboard
        console.flush()
        self._tell(ending)

    def _run_and_check(self) -> None:
        trial, exercise, helpers = self._trial, self._exercise, self._trial.helpers
        ready = {"score": helpers.score, "groups": helpers.groups, "CODES": list(helpers.codes)}
        trial.namespace = fresh_namespace({name: ready[name] for name in exercise.given})
        exec(compiled(self._job["program"]), trial.namespace)
        is_played_already = trial.console.lines_read > 0
        passed, said = exercise.check(trial)
        trial.case = list
        verdict = self._verdict("passed" if passed else "ran", said)
        if not trial.console.is_catching_up:
            self._tell(Report(verdict=verdict))
        if exercise.play and not is_played_already:
            random.seed()
            with suppress(SystemExit):
                exercise.play(trial)

    def _failure(self, error: BaseException) -> Verdict:
        lines = lines_of(error)
        where = _("Line {line}.", line=str(lines[-1])) if lines else ""
        outcome: RunOutcome = "ran" if isinstance(error, NotWritten) else "failed"
        return self._verdict(outcome, sentences(where, described(error))) | {"lines": lines}

    def _verdict(self, outcome: RunOutcome, said: str) -> Verdict:
        games = sorted(self._trial.games, key=lambda game: (-len(game), game[-1]))
        return Verdict(
            outcome=outcome,
            message=sentences(said).parts,
            case=self._trial.case(),
            lines=[],
            lengths=lengths_of(map(len, games)),
            games=list(map(" ".join, games)),
        )

    def _show_progress(self, share: float) -> None:
        if (percent := int(100 * share)) > self._percent:
            self._percent = percent
            self._tell(Report(percent=percent))
