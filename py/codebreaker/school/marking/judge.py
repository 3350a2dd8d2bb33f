"""Work out a mark from what a program returned, by the lab's own checks. No program runs here."""

import json
from collections import defaultdict, deque
from collections.abc import Callable, Generator
from random import Random
from typing import Any, NoReturn

from codebreaker.core.rules import LEVELS, Refusal
from codebreaker.school.checks import check_named
from codebreaker.school.checks.player import Played
from codebreaker.school.exercises import exercise_named
from codebreaker.school.helpers import Helpers
from codebreaker.school.marks import SECRETS_SAMPLED, plain_mark, valid_mark
from codebreaker.school.messages import Mark, Ruling
from codebreaker.school.mistake import Mistake
from codebreaker.school.sandbox.checking import Checking
from codebreaker.school.sandbox.console import Console
from codebreaker.school.sandbox.program import Loader
from codebreaker.school.tournament import Audience, Guesses, Rows, Tournament, legal_guess
from codebreaker.store.fields import Json, field, read_json, typed
from codebreaker.text import regions
from codebreaker.text.catalogue import _, reason

Asking = Generator[Rows, str, list[Guesses]]
"""Yields a game's rows so far, and is sent the program's next guess."""


class Run:
    """For one program after another: `{exercise, evidence}`, then each `{guess}` asked for."""

    def __init__(self, job_json: str, post: Callable[[str], object], *_folders: str) -> None:
        job = json.loads(job_json)
        regions.follow(job.get("languages", []))
        self._post, self._chance = post, Random(job["seed"])
        self._helpers = Helpers(LEVELS["normal"])
        self._marking: Generator[Rows, str, Mark]

    def start(self) -> None:
        pass

    def answer(self, message_json: str) -> None:
        message = json.loads(message_json)
        try:
            if "exercise" in message:
                self._marking = self._mark(message["exercise"], message["evidence"])
                rows = next(self._marking)
            else:
                rows = self._marking.send(message["guess"])
        except StopIteration as done:
            self._post(json.dumps(Ruling(mark=done.value)))
        else:
            self._post(json.dumps(Ruling(history=json.dumps(rows))))

    def _mark(self, exercise: str, evidence_json: str) -> Generator[Rows, str, Mark]:
        try:
            evidence = typed(read_json(evidence_json), dict, "evidence")
            if (verdict := evidence["verdict"]) is None:
                advice = _("The program keeps asking for input, so its check cannot begin.")
                return plain_mark(0, _("It waits for input"), advice)
            check = _CheckOfEvidence(self._helpers, field(evidence, "observations", list))
            games = [tuple(game.split()) for game in field(verdict, "games", list)]
        except (ValueError, LookupError, TypeError, AttributeError):
            return _not_borne_out(0)
        if not exercise_named(exercise).is_strategy:
            games = []
        is_estimate = bool(games) and not _is_one_tree(self._helpers, games)
        if is_estimate:
            try:
                games = yield from self._play_a_sample()
            except Mistake as mistake:
                games, check.in_place_of_games = [], mistake
        check.played = games
        mark = _go_through_the_check(check, exercise, verdict)
        if games:
            worst = max(map(len, games))
            mark |= {"total": check.total, "worst": worst, "is_estimate": is_estimate}
        return mark

    def _play_a_sample(self) -> Asking:
        """A secret may come twice, so that remembering the earlier ones is no help."""
        helpers, games = self._helpers, []
        for secret in self._chance.choices(helpers.codes, k=SECRETS_SAMPLED):
            game: list[str] = []
            while secret not in game:
                if len(game) == helpers.rules.rows:
                    advice = _(
                        "Your strategy ran out of rows here, with the secret {code} still to find.",
                        code=secret,
                    )
                    raise Mistake(_("Too many guesses"), advice)
                guess = yield tuple((each, helpers.score(each, secret)) for each in game)
                game.append(legal_guess(helpers, guess or None, game))
            games.append(tuple(game))
        return games


class _NoEvidence(Exception):
    """The witness reports only as far as the last step that was done."""


class _CheckOfEvidence(Checking):
    """A check that is told what the program returned, and has no program to ask."""

    def __init__(self, helpers: Helpers, observations: list[Any]) -> None:
        console = Console([], lambda _text: None, "")
        super().__init__(Loader("", console, {}), console, helpers, lambda _report: None)
        self._heard: dict[str, deque[Any]] = defaultdict(deque)
        for what, seen in observations:
            self._heard[what].append(seen)
        self.played: list[Guesses] = []
        self.in_place_of_games: Exception = _NoEvidence()

    @property
    def total(self) -> int:
        return round(sum(map(len, self.played)) * len(self.helpers.codes) / len(self.played))

    def defined(self, signature: str) -> Callable[..., Any]:
        return _no_program

    def observe(self, what: str, run: Callable[[], Any]) -> Any:
        if not self._heard[what] or (seen := self._heard[what].popleft()) is None:
            raise _NoEvidence
        if what == "play":
            played = Played(*seen)
            return played._replace(places=list(map(frozenset, played.places)))
        return [_with_its_tuples(what, result) for result in seen]

    def play_every_secret(self) -> Tournament:
        if not self.played:
            raise self.in_place_of_games
        self.games = self.played
        return Tournament(_no_program, self.helpers, self)


def _go_through_the_check(check: _CheckOfEvidence, exercise: str, verdict: Json) -> Mark:
    steps = 0
    try:
        for _shown in check_named(exercise)(check):
            steps += 1
    except Mistake as mistake:
        mark = plain_mark(steps, mistake.name, reason(mistake))
        return mark | {"case": check.case.draw()}
    except Exception:
        return _as_the_witness_tells_it(steps, verdict)
    return plain_mark(steps, "", check.remark)


def _as_the_witness_tells_it(steps: int, verdict: Json) -> Mark:
    """Only there can a call be traced, or an error be seen. This explains, and earns nothing."""
    try:
        if verdict.get("steps_done") == steps and verdict.get("mistake"):
            line = [0, *field(verdict, "lines", list)][-1]
            told = {"advice": verdict.get("message"), "line": line}
            told |= {"mistake": verdict["mistake"], "case": verdict.get("case")}
            return valid_mark({**plain_mark(steps), **told})
    except Refusal:
        pass
    return _not_borne_out(steps)


def _not_borne_out(steps: int) -> Mark:
    advice = _("Its results did not stand up to a second check.")
    return plain_mark(steps, _("Not confirmed"), advice)


def _is_one_tree(helpers: Helpers, games: list[Guesses]) -> bool:
    """One legal game for each secret, and the same guess whenever the rows so far are the same."""
    codes = set(helpers.codes)
    if sorted(game[-1:] for game in games) != [(code,) for code in helpers.codes]:
        return False
    if not all(len(codes.intersection(game)) == len(game) <= helpers.rules.rows for game in games):
        return False
    choices = Tournament(_no_program, helpers, Audience()).choices_in(games)
    return len(choices) == len({rows for rows, _guess in choices})


def _with_its_tuples(function: str, result: object) -> object:
    """JSON has made lists of them. An answer is one, and so is each that is in a list."""
    if not isinstance(result, list):
        return result
    if function == "score":
        return tuple(result)
    return [tuple(item) if isinstance(item, list) else item for item in result]


def _no_program(*_arguments: object) -> NoReturn:
    raise _NoEvidence
