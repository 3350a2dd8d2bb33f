"""Work out a mark from what a program returned, by the lab's own checks. No program runs here."""

import json
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

from codebreaker.core.rules import LEVELS, Refusal
from codebreaker.school.checks import check_named
from codebreaker.school.exercises import exercise_named
from codebreaker.school.helpers import Helpers
from codebreaker.school.marks import mark_after, plain_mark, valid_mark
from codebreaker.school.messages import Breakdown, Mark, Ruling
from codebreaker.school.sandbox.checking import Checking
from codebreaker.school.sandbox.console import Console
from codebreaker.school.sandbox.program import Loader
from codebreaker.school.sandbox.replay import SameEveryTime
from codebreaker.school.tournament import Guesses, Tournament, is_one_tree
from codebreaker.store.fields import Json, field, read_json, typed
from codebreaker.text import regions
from codebreaker.text.catalogue import _


class Run:
    """Each message is an `exercise`, the witness's `evidence`, and any `breakdown` of it."""

    def __init__(self, job_json: str, post: Callable[[str], object], *_folders: str) -> None:
        regions.follow(json.loads(job_json).get("languages", []))
        self._post, self._helpers = post, Helpers(LEVELS["normal"])

    def start(self) -> None:
        pass

    def answer(self, message_json: str) -> None:
        self._post(json.dumps(Ruling(mark=self._mark(**json.loads(message_json)))))

    def _mark(self, exercise: str, evidence: str, breakdown: Breakdown | None = None) -> Mark:
        try:
            told = typed(read_json(evidence), dict, "evidence")
            games = [tuple(game.split()) for game in field(told, "games", list)]
            if not (exercise_named(exercise).is_strategy and is_one_tree(self._helpers, games)):
                games = []
            check = _CheckOfEvidence(self._helpers, field(told, "observations", list), games)
        except (ValueError, LookupError, TypeError, AttributeError):
            return mark_after(breakdown) if breakdown else _not_borne_out(0)
        steps, is_all_gone_through = _steps_borne_out(check, exercise)
        if breakdown:
            mark = mark_after(breakdown) | {"steps": steps}
        elif is_all_gone_through:
            mark = plain_mark(steps, "", check.remark)
        else:
            mark = _as_the_witness_tells_it(steps, told.get("verdict"))
        return mark | {"total": sum(map(len, games)), "worst": max(map(len, games), default=0)}


class _NoEvidence(Exception):
    """The witness reports only as far as the last step that was done."""


class _CheckOfEvidence(Checking):
    """A check that is told what the program returned, and has no program to ask."""

    def __init__(self, helpers: Helpers, observations: list[Any], games: list[Guesses]) -> None:
        console = Console([], lambda _text: None, is_a_check=True)
        loader = Loader("", console, {})
        super().__init__(loader, console, helpers, lambda _report: None, SameEveryTime())
        self._heard: dict[str, deque[Any]] = defaultdict(deque)
        for what, seen in observations:
            self._heard[what].append(seen)
        self._played = games

    def defined(self, signature: str) -> Callable[..., Any]:
        return _no_program

    def observe(self, what: str, run: Callable[[], Any]) -> Any:
        if not self._heard[what] or (seen := self._heard[what].popleft()) is None:
            raise _NoEvidence
        is_a_function = what.isidentifier()
        return [_with_its_tuples(what, result) for result in seen] if is_a_function else seen

    def play_every_secret(self) -> Tournament:
        if not self._played:
            raise _NoEvidence
        self.games = self._played
        return Tournament(_no_program, self.helpers, self)


def _steps_borne_out(check: _CheckOfEvidence, exercise: str) -> tuple[int, bool]:
    """And whether the check got to its end."""
    steps = 0
    with suppress(Exception):
        for _shown in check_named(exercise)(check):
            steps += 1
        return steps, True
    return steps, False


def _as_the_witness_tells_it(steps: int, verdict: Json | None) -> Mark:
    """Only there can a call be traced, or an error be seen. This explains, and earns nothing."""
    with suppress(Refusal):
        verdict = typed(verdict, dict, "verdict")
        if verdict.get("steps_done") == steps and verdict.get("mistake"):
            told = {
                "mistake": verdict["mistake"],
                "advice": verdict.get("message"),
                "case": verdict.get("case"),
                "line": [0, *field(verdict, "lines", list)][-1],
                "doubt": "unsure" if verdict.get("outcome") == "unsure" else "",
            }
            return valid_mark({**plain_mark(steps), **told})
    return _not_borne_out(steps)


def _not_borne_out(steps: int) -> Mark:
    advice = _("Its results did not stand up to a second check.")
    return plain_mark(steps, _("Not confirmed"), advice)


def _with_its_tuples(function: str, result: object) -> object:
    """JSON has made lists of them. An answer is one, and so is each that is in a list."""
    if not isinstance(result, list):
        return result
    if function == "score":
        return tuple(result)
    return [tuple(item) if isinstance(item, list) else item for item in result]


def _no_program(*_arguments: object) -> NoReturn:
    raise _NoEvidence
