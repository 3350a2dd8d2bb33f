"""Check one pupil's programs as the lab does, and report what each returned."""

import json
from collections.abc import Callable, Collection

from codebreaker.school.messages import Job, Report, Testimony, Verdict
from codebreaker.school.sandbox.verdicts import Check
from codebreaker.text import regions


class Run:
    def __init__(self, job_json: str, post: Callable[[str], object], *folders: str) -> None:
        self._job: Job = json.loads(job_json)
        regions.follow(self._job.get("languages", []))
        self._post, self._folders = post, folders
        self._check: Check

    def start(self) -> None:
        pass

    def answer(self, message_json: str) -> None:
        """Each message is an `exercise` and a `program`."""
        self._check = Check(self._job | json.loads(message_json), self._hear, self._folders)
        self._testify(self._check.verdict())

    def _hear(self, report: Report) -> None:
        if "percent" in report:
            self._post(json.dumps(Testimony(percent=report["percent"])))
        elif "steps_done" in report:
            self._testify(None)

    def _testify(self, verdict: Verdict | None) -> None:
        checking = self._check.checking
        evidence = {
            "observations": checking.evidence,
            "games": list(map(" ".join, checking.games)),
            "verdict": verdict and verdict | {"moments": [], "repair": None, "games": []},
        }
        text = json.dumps(evidence, default=_as_json, skipkeys=True)
        self._post(json.dumps(Testimony(evidence=text, is_final=bool(verdict))))


def _as_json(value: object) -> object:
    return list(value) if isinstance(value, Collection) else None
