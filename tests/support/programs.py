"""Pupils' programs, run as the sandbox runs them."""

import json

from codebreaker.school.exercises import exercise_named
from codebreaker.school.own_functions import opening_of
from codebreaker.school.sandbox import runner
from codebreaker.store.records import Records
from support.device import plain


class Run:
    def __init__(self, exercise, program, board="normal", typed=(), folders=(), **more):
        job = {"exercise": exercise, "board": board, "program": program, "seed": 7, **more}
        reports = []
        run = runner.Run(json.dumps(job), lambda each: reports.append(json.loads(each)), *folders)
        run.start()
        for line in typed:
            assert reports[-1]["then"].startswith("ask")
            run.answer(line)
        self.printed = "".join(report.get("printed", "") for report in reports)
        self.why_slow = "".join(report.get("why_slow", "") for report in reports)
        self.percents = [report["percent"] for report in reports if "percent" in report]
        self.ticks = [report["steps_done"] for report in reports if "steps_done" in report]
        self.then = reports[-1]["then"]
        self.verdict = next((r["verdict"] for r in reversed(reports) if "verdict" in r), {})
        self.said, self.outcome = (
            plain(self.verdict.get("message", [])),
            self.verdict.get("outcome"),
        )
        self.steps_done = self.verdict.get("steps_done")
        parts = (part for part in self.verdict.get("message", []) if isinstance(part, dict))
        self.leads = [part["text"] for part in parts if part["kind"] == "lead"]
        self.case = {
            shown["label"]: [part for part in map(shown.get, ("code", "answer", "printed")) if part]
            for shown in self.verdict.get("case", [])
        }


def solution(exercise, *changes, step=0):
    """`changes` are pairs of old and new text. Steps count from 1, and the last is the default."""
    program = (
        opening_of(Records({}), exercise, is_a_solution=True)
        + exercise_named(exercise).steps[step - 1].solution
    )
    return changed(program, *changes)


def changed(program, *changes):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in program
        program = program.replace(old, new)
    return program


def strategy(body):
    return f"def choose(history, left):\n    {body}\n"
