"""What a lesson says to a wrong move, and to a right one."""

from collections.abc import Sequence

from codebreaker.board.notes.sentences import listed
from codebreaker.board.sentences import objection, peg_marks
from codebreaker.core.facts import Fact, opposite
from codebreaker.core.rules import Answer, Code, Refusal, score
from codebreaker.features.learn.tasks import Fit, Mark, Score, Separate, Task
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, all_of, sentences


def prompt(task: Task, intro: str) -> Text:
    if isinstance(task, Separate):
        codes = all_of(map(names.code, task.position.codes()))
        return sentences(intro, _("The codes left are {codes}.", codes=codes))
    if isinstance(task, Mark) and task.technique == "what_if":
        (fact,) = listed(task.position.rules, [opposite(task.step.facts[0])])
        return sentences(intro, _("What if the secret had {fact}?", fact=fact))
    return sentences(intro)


def how_it_scores(task: Score) -> Text:
    said = []
    for hole, mark in enumerate(peg_marks(task.guess, task.secret)):
        peg = {"peg": names.peg(task.guess[hole]), "hole": names.hole(hole)}
        if mark == "exact":
            said.append(_("{peg} in hole {hole} is exact.", **peg))
        elif mark == "partial":
            said.append(_("{peg} in hole {hole} is partial.", **peg))
    return sentences(*said) if said else _("None of its colours is in the secret.")


def how_it_separates(task: Separate, guess: Code) -> Text:
    return sentences(
        *(
            _(
                "{code} would answer {answer}.",
                code=names.code(code),
                answer=names.answer(score(guess, code)),
            )
            for code in task.position.codes()
        )
    )


def wrong_answer(task: Score, answer: Answer) -> Refusal | None:
    right = score(task.guess, task.secret)
    if answer.exact != right.exact:
        return Refusal(
            "Not quite. Go hole by hole: a peg is exact only if the one above it is the same."
        )
    if answer.partial < right.partial:
        return Refusal(
            "The exact count is right. Is any other peg’s colour somewhere else in the secret?"
        )
    if answer.partial > right.partial:
        return Refusal(
            "The exact count is right, but there are fewer partials. "
            "Each peg of the secret can earn only one mark."
        )
    return None


def wrong_guess(task: Fit, guess: Code) -> Refusal | None:
    if not isinstance(task, Separate):
        return objection(task.position, guess)
    if not (pair := task.confused_by(guess)):
        return None
    one, other = map(names.code, pair)
    return Refusal(
        "{one} and {other} would both answer {answer}, so you could not tell which it was.",
        one=one,
        other=other,
        answer=names.answer(score(guess, pair[0])),
    )


def wrong_notes(task: Mark, notes: Sequence[Fact]) -> Refusal | None:
    for note in notes:
        if code := task.counterexample(note):
            (fact,) = listed(task.position.rules, [note])
            return Refusal(
                "You noted {fact}, but the secret could be {code}. Take that back with Undo.",
                fact=fact,
                code=names.code(code),
            )
    for colour, kind, n in task.missing(notes):
        peg = names.peg(colour)
        if kind in ("in", "not in"):
            return Refusal(
                "There is more to find. Can {peg} be in hole {hole}? Must it be? "
                "Tap its square once for no, or twice for certain.",
                *task.step.rows,
                peg=peg,
                hole=names.hole(n),
            )
        return Refusal(
            "There is more to find. Is there any {peg} in the secret? Say so under “how many”.",
            *task.step.rows,
            peg=peg,
        )
    return None
