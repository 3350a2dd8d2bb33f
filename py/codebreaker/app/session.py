"""What the worker holds: a copy of the saved records, and the commands under way."""

import json
from time import monotonic

from codebreaker.app.dispatch import respond
from codebreaker.app.messages import Request, Response
from codebreaker.core.work import Work


class Session:
    def __init__(self) -> None:
        self._saved: dict[str, str] = {}
        self._jobs: dict[int, Work[Response]] = {}

    def start(self, job: int, request_json: str) -> None:
        request: Request = json.loads(request_json)
        latest = {**self._saved, **request["changes"]}
        self._saved = {key: text for key, text in latest.items() if text is not None}
        self._jobs[job] = respond(self._saved, request)

    def cancel(self, job: int) -> None:
        self._jobs.pop(job, None)

    def advance(self, job: int, seconds: float) -> str | None:
        """Work on `job` for one slice. The clock decides when to pause, never what is found."""
        work, deadline = self._jobs.pop(job), monotonic() + seconds
        try:
            while True:
                next(work)
                if monotonic() >= deadline:
                    break
        except StopIteration as done:
            return json.dumps(done.value)
        self._jobs[job] = work
        return None
