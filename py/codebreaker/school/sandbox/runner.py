"""Runs in the sandbox: a pupil's program and its checks, in one pass for each line of input."""

import gc
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from contextvars import Context

from codebreaker.core.rules import Refusal, board_named
from codebreaker.school.checks import check_named
from codebreaker.school.exercises import exercise_named
from codebreaker.school.files import calls
from codebreaker.school.helpers import Helpers
from codebreaker.school.messages import Job, Report, RunOutcome, Verdict
from codebreaker.school.prose import as_lead, prose
from codebreaker.school.sandbox.checking import Case, Checking, NotWritten, defined
from codebreaker.school.sandbox.console import Console, PrintedTooMuch
from codebreaker.school.sandbox.faults import Fault, fault_of, lines_of, name_of
from codebreaker.school.sandbox.program import Loader
from codebreaker.school.sandbox.replay import Replay
from codebreaker.school.show import show
from codebreaker.solver.totals import lengths_of
from codebreaker.text import regions
from codebreaker.text.catalogue import Text, _, sentences

_RESERVE = 4_000_000


class Run:
    """One press of Run or Play. `folders` are the program's own, and are emptied."""

    def __init__(self, job_json: str, post: Callable[[str], object], *folders: str) -> None:
        self._job: Job = json.loads(job_json)
        regions.follow(self._job.get("languages", []))
        self._post, self._folders = post, folders
        self._replay = Replay(self._job["seed"], folders)
        self._typed: list[str] = []
        self.checking: Checking | None = None
        """That of the latest pass."""

    def start(self) -> None:
        is_a_game = exercise_named(self._job["exercise"]).is_a_game
        if self._job.get("is_play"):
            ending = self._pass(_Pass.play, self._replay)
        elif not is_a_game:
            ending = self._pass(_Pass.run_and_check, self._replay)
        else:
            ending = self._pass(_Pass.run, self._replay)
            # A game may wait for a player. Its check types for itself, and need not wait too.
            if not self._typed and "verdict" not in ending:
                apart = Replay(self._job["seed"], self._folders)
                ending["verdict"] = self._pass(_Pass.check, apart)["verdict"]
        self._tell(ending)

    def answer(self, line: str) -> None:
        self._typed.append(line)
        self.start()

    def _pass(self, work: Callable[["_Pass"], Verdict | None], replay: Replay) -> Report:
        latest = _Pass(self._job, self._typed, self._tell)
        self.checking = latest.checking
        # A new context forgets what the last pass set there, such as `decimal`'s precision.
        return Context().run(latest.do, work, replay)

    def _tell(self, report: Report) -> None:
        self._post(json.dumps(report))


class _Pass:
    def __init__(self, job: Job, typed: list[str], tell: Callable[[Report], object]) -> None:
        self._name, self._exercise = job["exercise"], exercise_named(job["exercise"])
        helpers = Helpers(board_named(job["board"]))
        ready = {"score": helpers.score, "groups": helpers.groups, "CODES": list(helpers.codes)}
        given = {name: ready[name] for name in self._exercise.given} | {"show": show}
        cut = _("(Anything more is not shown.)")
        self._console = Console(typed, lambda text: tell(Report(printed=text)), cut)
        self._loader = Loader(job["program"], self._console, given)
        self.checking = Checking(self._loader, self._console, helpers, tell)
        self._done: list[str] = []
        """What each step that is done has shown."""

    def do(self, work: Callable[["_Pass"], Verdict | None], replay: Replay) -> Report:
        # Given up when memory runs out, so that there is room to say so.
        reserve = bytearray(_RESERVE)
        with self._surroundings(replay):
            try:
                verdict = work(self)
            except BaseException as error:
                del reserve
                verdict = None if self._console.is_waiting else self._verdict_after(error)
            if self._console.is_waiting:
                self._forget_the_program()
        self._console.flush()
        ending = Report(then="ask" if self._console.is_waiting else "end")
        if verdict:
            ending["verdict"] = verdict
        return ending

    def run(self) -> None:
        with suppress(SystemExit):
            self._loader.load()

    def play(self) -> None:
        with suppress(SystemExit):
            self._loader.load()
            if not calls(self._loader.source, "play") and not self._is_some_other_game():
                new_secret = defined(self._loader.namespace, "new_secret()")
                defined(self._loader.namespace, "play(secret)")(new_secret())

    def run_and_check(self) -> Verdict:
        try:
            self._loader.load()
        except Exception as error:
            self._find_a_case_that_raises(error)
            raise
        return self.check()

    def check(self) -> Verdict:
        for shown in check_named(self._name)(self.checking):
            self._done.append(shown)
            self.checking.evidence = self.checking.observations.copy()
        self.checking.case = Case()
        return self._verdict(Fault(Text(), []))

    @contextmanager
    def _surroundings(self, replay: Replay) -> Iterator[None]:
        with (
            redirect_stdout(self._console),
            redirect_stderr(self._console),
            replay.one_pass(self._console),
            self._loader.as_main_module(),
        ):
            yield

    def _is_some_other_game(self) -> bool:
        """One from elsewhere, which has been played by now."""
        return self._console.lines_read > 0 and "play" not in self._loader.namespace

    def _find_a_case_that_raises(self, error: Exception) -> None:
        """The program's own trial of its function broke down. A check's case can be stepped."""
        lines = lines_of(error)
        if len(lines) < 2 or self._exercise.is_strategy:
            return
        try:
            self.check()
        except Exception as again:
            if type(again) is type(error) and lines_of(again)[-1:] == lines[-1:]:
                raise
        self.checking.case, self.checking.evidence, self._done = Case(), [], []

    def _forget_the_program(self) -> None:
        """Now, while it is silent: closing its files and generators must not show in the next."""
        self._loader.namespace.clear()
        gc.collect()

    def _verdict_after(self, error: BaseException) -> Verdict:
        fault = fault_of(error, self._loader.source)
        if self._exercise.is_a_game and type(error) is Refusal:
            advice = _("To allow for a mistyped guess, score it only `if guess in CODES:`.")
            self.checking.say_too(prose(advice))
        verdict = self._verdict(fault, "ran" if isinstance(error, NotWritten) else "failed")
        verdict["mistake"] = name_of(error)
        if not isinstance(error, MemoryError):
            is_aloud = not isinstance(error, PrintedTooMuch)
            verdict["moments"] = self.checking.trace(is_aloud).moments
        return verdict

    def _verdict(self, fault: Fault, outcome: RunOutcome = "ran") -> Verdict:
        done, message = list(map(prose, self._done)), fault.message
        if len(done) >= self._exercise.steps_to_pass:
            outcome, message = "passed", sentences(as_lead(_("Passed!")), done.pop(), message)
        games = sorted(self.checking.games, key=lambda game: (-len(game), game[-1]))
        return Verdict(
            outcome=outcome,
            steps_done=len(self._done),
            mistake="",
            done=[shown.parts for shown in done if shown],
            message=sentences(message, self.checking.remark).parts,
            case=self.checking.case.draw(),
            moments=[],
            lines=fault.lines,
            on_the_line=fault.on_the_line,
            repair=fault.repair,
            lengths=lengths_of(map(len, games)),
            games=list(map(" ".join, games)),
        )
