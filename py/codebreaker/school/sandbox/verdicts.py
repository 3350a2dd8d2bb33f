"""A program's check. The lab and the class both run just this, so it has one verdict."""

from collections.abc import Callable, Sequence

from codebreaker.school.checks import check_named
from codebreaker.school.messages import Job, Report, RunOutcome, Verdict
from codebreaker.school.mistake import CannotTell
from codebreaker.school.prose import as_lead, prose
from codebreaker.school.sandbox.checking import Case, Checking, NotWritten
from codebreaker.school.sandbox.console import Console, PrintedTooMuch
from codebreaker.school.sandbox.faults import Fault, fault_of
from codebreaker.school.sandbox.passes import Pass
from codebreaker.school.sandbox.replay import SameEveryTime
from codebreaker.solver.totals import lengths_of
from codebreaker.text.catalogue import Text, _, sentences

_NO_FAULT = Fault("", Text(), [])


class Check:
    def __init__(self, job: Job, tell: Callable[[Report], object], folders: Sequence[str]) -> None:
        console = Console([], lambda text: tell(Report(printed=text)), is_a_check=True)
        chance = SameEveryTime(folders)
        self._name, self._tell, self._pass = job["exercise"], tell, Pass(job, console, chance)
        self.checking = Checking(self._pass.loader, console, self._pass.helpers, tell, chance)
        self._done: list[str] = []
        """What each step that is done has shown."""

    def verdict(self) -> Verdict:
        return self._pass.do(self._go_through_the_steps, self._verdict_after)

    def _go_through_the_steps(self) -> Verdict:
        self.checking.load()
        for shown in check_named(self._name)(self.checking):
            self._done.append(shown)
            self.checking.evidence = self.checking.observations.copy()
            self._tell(Report(steps_done=len(self._done)))
        self.checking.case = Case()
        return self._with_error_in_loading(self._verdict(_NO_FAULT, "ran"))

    def _verdict_after(self, error: BaseException) -> Verdict:
        fault, outcome = fault_of(error, self.checking.loader.source), _outcome_after(error)
        verdict = self._verdict(fault, outcome)
        if not isinstance(error, MemoryError):
            is_aloud = not isinstance(error, PrintedTooMuch)
            verdict["moments"] = self.checking.trace(is_aloud).moments
        return self._with_error_in_loading(verdict)

    def _with_error_in_loading(self, verdict: Verdict) -> Verdict:
        loader = self.checking.loader
        error = loader.first_error
        return with_fault(verdict, fault_of(error, loader.source)) if error else verdict

    def _verdict(self, fault: Fault, outcome: RunOutcome) -> Verdict:
        done, message = list(map(prose, self._done)), fault.message
        if len(done) >= self._pass.exercise.steps_to_pass:
            outcome, message = "passed", sentences(as_lead(_("Passed!")), done.pop(), message)
        games = sorted(self.checking.games, key=lambda game: (-len(game), game[-1]))
        return verdict_of(fault) | {
            "outcome": outcome,
            "steps_done": len(self._done),
            "done": [shown.parts for shown in done if shown],
            "message": sentences(message, self.checking.remark).parts,
            "case": self.checking.case.draw(),
            "lengths": lengths_of(map(len, games)),
            "games": list(map(" ".join, games)),
        }


def _outcome_after(error: BaseException) -> RunOutcome:
    if isinstance(error, NotWritten):
        return "ran"
    return "unsure" if isinstance(error, CannotTell) else "failed"


def verdict_of(fault: Fault) -> Verdict:
    return Verdict(
        outcome="failed",
        steps_done=0,
        mistake=fault.name,
        done=[],
        message=fault.message.parts,
        case=[],
        moments=[],
        lines=fault.lines,
        on_the_line=fault.on_the_line,
        repair=fault.repair,
        lengths=[],
        games=[],
    )


def with_fault(verdict: Verdict, fault: Fault) -> Verdict:
    """An error outside the functions is shown, but costs no step."""
    if (verdict["mistake"], verdict["lines"][-1:]) == (fault.name, fault.lines[-1:]):
        return verdict
    shown = verdict_of(fault)
    if verdict["outcome"] == "passed":
        shown["outcome"] = "passed"
        shown["message"] = sentences(as_lead(_("Passed!")), fault.message).parts
    return shown | {
        "steps_done": verdict["steps_done"],
        "done": verdict["done"],
        "lengths": verdict["lengths"],
        "games": verdict["games"],
    }
