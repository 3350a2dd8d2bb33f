"""Runs in the sandbox: a pupil's program, in one pass for each line of input, and its check."""

import json
import re
from collections.abc import Callable
from contextlib import suppress

from codebreaker.core.rules import Refusal
from codebreaker.school.definitions import calls
from codebreaker.school.messages import Job, Report, Verdict
from codebreaker.school.prose import as_program, prose
from codebreaker.school.sandbox.console import Console
from codebreaker.school.sandbox.faults import Fault, fault_of
from codebreaker.school.sandbox.passes import Pass
from codebreaker.school.sandbox.replay import Replay
from codebreaker.school.sandbox.verdicts import Check, verdict_of, with_fault
from codebreaker.text import regions
from codebreaker.text.catalogue import _, sentences


class Run:
    """One press of Run or Play. `folders` are the program's own, and are emptied."""

    def __init__(self, job_json: str, post: Callable[[str], object], *folders: str) -> None:
        self._job: Job = json.loads(job_json)
        regions.follow(self._job.get("languages", []))
        self._post, self._folders = post, folders
        self._replay = Replay(self._job["seed"], folders)
        self._typed: list[str] = []
        self._checked: Verdict | None = None

    def start(self) -> None:
        console = Console(self._typed, lambda text: self._tell(Report(printed=text)))
        fault = _Trial(self._job, console, self._replay).run()
        ending = Report(then="end")
        if console.is_waiting:
            ending["then"] = "ask unseen" if console.hides_typing else "ask"
        if not (self._checked or self._job.get("is_play")):
            # The check types for itself, so it need not wait for the pupil.
            tell = self._tell_all_but_prints if console.is_waiting else self._tell
            ending["verdict"] = self._checked = Check(self._job, tell, self._folders).verdict()
        if fault:
            checked = self._checked
            ending["verdict"] = with_fault(checked, fault) if checked else verdict_of(fault)
        self._tell(ending)

    def answer(self, line: str) -> None:
        self._typed.append(line)
        self.start()

    def _tell(self, report: Report) -> None:
        self._post(json.dumps(report))

    def _tell_all_but_prints(self, report: Report) -> None:
        """They would come between a question and its answer."""
        if "printed" not in report:
            self._tell(report)


class _Trial(Pass):
    """The program as it would run on a computer."""

    def __init__(self, job: Job, console: Console, replay: Replay) -> None:
        super().__init__(job, console, replay)
        self._start = self.exercise.start if job.get("is_play") else ""

    def run(self) -> Fault | None:
        return self.do(self._from_the_top, self._fault_after)

    def _from_the_top(self) -> Fault | None:
        with suppress(SystemExit):
            self.loader.load()
            if self._start:
                self._start_the_game()
        return None

    def _start_the_game(self) -> None:
        needed, names = re.findall(r"\w+", self._start), self.loader.namespace
        is_some_other_game = self.console.lines_read > 0 and needed[0] not in names
        if is_some_other_game or calls(self.loader.source, needed[0]):
            return
        if missing := [name for name in needed if not callable(names.get(name))]:
            raise Refusal("To play it, define {function}.", function=as_program(missing[0]))
        exec(self._start, names)

    def _fault_after(self, error: BaseException) -> Fault | None:
        if self.console.is_waiting:
            return None
        fault = fault_of(error, self.loader.source)
        if self.exercise.is_a_game and type(error) is Refusal and fault.lines:
            advice = _("To allow for a mistyped guess, score it only `if guess in CODES:`.")
            return fault._replace(message=sentences(fault.message, prose(advice)))
        return fault
