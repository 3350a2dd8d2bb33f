"""Playing a lesson on CPython."""

from datetime import date

from codebreaker import score
from codebreaker.app.modes import Context, mode_named
from codebreaker.features.learn.tasks import Mark, Score, Separate
from codebreaker.store.records import Records


def context_of(device):
    return Context(Records(device.saved), date.fromisoformat(device.today), 0, "0" * 64, "")


def task_of(device):
    return mode_named("learn").load(context_of(device), device.at).task


def write(device, fact):
    colour, kind, n = fact
    if fact.is_about_a_hole:
        for _ in range(2 if kind == "in" else 1):
            device.press("note", colour=colour, hole=n)
    else:
        for bound in ("at least", "at most") if kind == "exactly" else (kind,):
            device.count(colour, bound, n)


def solve(device):
    task = task_of(device)
    if isinstance(task, Score):
        return device.press("answer", row=0, answer=list(score(task.guess, task.secret)))
    if isinstance(task, Mark):
        for fact in task.step.facts:
            write(device, fact)
        return device.press("go_on")
    return device.check(task.solution() if isinstance(task, Separate) else task.secret)


def finish_lesson(device):
    while "practise" not in device.view["actions"]:
        device.press("go_on")
        solve(device)
