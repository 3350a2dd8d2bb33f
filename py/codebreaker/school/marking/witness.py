"""Run a program as the lab does, and report what it returned. Then play whatever the judge asks."""

import json
from collections.abc import Callable, Collection
from contextlib import redirect_stdout, suppress
from io import StringIO

from codebreaker.core.codeset import fitting
from codebreaker.core.rules import valid_rows
from codebreaker.school.messages import Report, Testimony, Verdict
from codebreaker.school.sandbox import runner
from codebreaker.school.sandbox.checking import CHOOSE

_TYPED = ["1234"] * 20
"""For a program that tries itself out with `input` before the check can begin."""


class Run:
    def __init__(self, job_json: str, post: Callable[[str], object], *folders: str) -> None:
        self._post, self._run = post, runner.Run(job_json, self._hear, *folders)
        self._verdict: Verdict | None = None

    def start(self) -> None:
        self._run.start()
        for line in _TYPED:
            if not self._verdict:
                self._run.answer(line)
        checking = self._run.checking
        verdict = self._verdict and self._verdict | {"moments": [], "repair": None}
        evidence = {"verdict": verdict, "observations": checking.evidence if checking else []}
        self._tell(Testimony(evidence=json.dumps(evidence, default=_as_json, skipkeys=True)))

    def answer(self, history_json: str) -> None:
        history = [(guess, tuple(answer)) for guess, answer in json.loads(history_json)]
        guess: object = None
        if checking := self._run.checking:
            rules = checking.helpers.rules
            left = list(fitting(rules, valid_rows(rules, history)))
            with redirect_stdout(StringIO()), suppress(Exception):
                guess = checking.defined(CHOOSE)(history, left)
        self._tell(Testimony(guess=guess if isinstance(guess, str) else ""))

    def _hear(self, report_json: str) -> None:
        report: Report = json.loads(report_json)
        self._verdict = report.get("verdict", self._verdict)
        if "percent" in report:
            self._tell(Testimony(percent=report["percent"]))

    def _tell(self, testimony: Testimony) -> None:
        self._post(json.dumps(testimony))


def _as_json(value: object) -> object:
    return list(value) if isinstance(value, Collection) else None
