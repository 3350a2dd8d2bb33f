"""What a lesson says to a wrong move, and to a right one."""

from collections.abc import Sequence, Set

from codebreaker.board.hints.steps import tell, where_to_look
from codebreaker.board.notes.sentences import listed
from codebreaker.board.sentences import objection, peg_marks
from codebreaker.board.telling_apart import clash
from codebreaker.core.facts import Fact, absent, opposite
from codebreaker.core.grid import grid_for
from codebreaker.core.rules import Answer, Code, Refusal, score
from codebreaker.features.learn.tasks import (
    Fit,
    Lesson,
    Mark,
    OwnPosition,
    Score,
    Separate,
    Task,
)
from codebreaker.text import names
from codebreaker.text.catalogue import Text, _, all_of, ngettext, sentences


def instruction(task: Task, lesson: Lesson) -> Text:
    more = Text()
    if isinstance(task, Mark) and task.technique == "what_if":
        (fact,) = listed(task.position.rules, [opposite(task.step.facts[0])])
        more = _("What if the secret had {fact}?", fact=fact)
    if isinstance(task, OwnPosition):
        played = _("In your game, {code} came next.", code=names.code(task.guess))
        repeats = "" if task.position.rules.repeats else names.repeats(False)
        return sentences(played, repeats, where_to_look(task.step), more, _("Note it, then Check."))
    return sentences(more, _(lesson.request))


def idea(lesson: Lesson) -> Text:
    red, blue, yellow, green = map(names.peg, "1234")
    return _(lesson.idea, red=red, blue=blue, yellow=yellow, green=green)


def why_it_works(task: Task, guess: Code) -> Text:
    """`guess` is a right one, in a task that asks for a code."""
    if isinstance(task, Score):
        return how_it_scores(task)
    if isinstance(task, Mark):
        return tell(task.position, task.step).body
    if isinstance(task, Separate):
        return _("{code} gets a different answer from each code left.", code=names.code(guess))
    fits = (
        _(
            "Row {row} would score {answer}, as it did.",
            row=names.row(i),
            answer=names.answer(row.answer),
        )
        for i, row in enumerate(task.position.rows)
    )
    return _in_lines(_("Say the secret is {code}.", code=names.code(guess)), *fits)


def _in_lines(*lines: Text) -> Text:
    return Text([part for line in lines for part in ("\n", line)][1:])


def how_it_scores(task: Score) -> Text:
    said = []
    for hole, mark in enumerate(peg_marks(task.guess, task.secret)):
        peg = {"peg": names.peg(task.guess[hole]), "hole": names.hole(hole)}
        if mark == "exact":
            said.append(_("{peg} in hole {hole} is exact.", **peg))
        elif mark == "partial":
            said.append(_("{peg} in hole {hole} is partial.", **peg))
    return sentences(*said) if said else _("None of its colours is in the secret.")


def wrong_answer(task: Score, answer: Answer) -> Refusal | None:
    """It is not known which pegs were counted, so a count that is too low is shown them all."""
    right, marks = score(task.guess, task.secret), peg_marks(task.guess, task.secret)
    holes = {mark: [h for h, each in enumerate(marks) if each == mark] for mark in set(marks)}
    if answer.exact < right.exact:
        missed = ngettext(
            "You missed an exact peg: the rows match in hole {holes}.",
            "You missed an exact peg: the rows match in holes {holes}.",
            right.exact,
            holes=names.holes(holes["exact"]),
        )
        return Refusal(missed)
    if answer.exact > right.exact:
        # A partial peg is the likeliest to have been taken for an exact one.
        hole = (holes.get("partial") or holes["none"])[0]
        return Refusal(
            "There are fewer exact pegs than {said}. In hole {hole}, {peg} is under {other}.",
            said=answer.exact,
            hole=names.hole(hole),
            peg=names.peg(task.guess[hole]),
            other=names.peg(task.secret[hole]),
        )
    if answer.partial < right.partial:
        pegs = all_of(names.peg(task.guess[hole]) for hole in holes["partial"])
        return Refusal("You missed a partial peg: look for {pegs} in the secret.", pegs=pegs)
    if answer.partial > right.partial:
        peg = names.peg(colour := task.guess[holes["none"][0]])
        if colour in task.secret:
            why = _("Every {peg} in the secret has earned its one mark already.", peg=peg)
        else:
            why = _("There is no {peg} in the secret.", peg=peg)
        too_many = _("That is too many partials.")
        return Refusal(sentences(too_many, why))
    return None


def wrong_guess(task: Fit, guess: Code) -> Refusal | None:
    return (clash if isinstance(task, Separate) else objection)(task.position, guess)


def wrong_notes(task: Mark, notes: Sequence[Fact]) -> Refusal | None:
    for note in notes:
        if code := task.counterexample(note):
            (noted,) = listed(task.position.rules, [note])
            wrong = _(
                "You noted {fact}, but the secret could be {code}.",
                fact=noted,
                code=names.code(code),
            )
            return Refusal(sentences(wrong, _how_to_erase(note)))
    grid, known = grid_for(task.position.rules), task.known_with(notes)
    for fact in grid.each(task.asked & ~known):
        question = _question_about(fact, is_known_to_be_in=grid.count(known, fact.colour)[0] > 0)
        said = sentences(_("There is more to find."), question)
        return Refusal(said, *task.step.rows)
    return None


def against_the_given(task: Mark, before: Set[Fact], after: Set[Fact]) -> Refusal | None:
    """For a new note that the task's own notes rule out, or in a square that they have filled."""
    grid, given = grid_for(task.position.rules), task.known_with([])
    # An earlier release took such notes, and erasing one goes by way of its opposite.
    marked = {(note.colour, note.n) for note in before if note.is_about_a_hole}
    for note in after - before if task.premises else ():
        bit = grid.bit(*note)
        if note.is_about_a_hole and (note.colour, note.n) in marked:
            continue
        if given & grid.opposite(bit) or (note.is_about_a_hole and given & bit):
            return Refusal("That was already in the notes, and is right. It cannot be changed.")
    return None


def _how_to_erase(note: Fact) -> Text:
    """Undo would erase the latest note, which may be a right one."""
    if note.is_about_a_hole:
        return _("Tap that square until it is plain again.")
    if note == absent(note.colour):
        return _(
            "Tap {peg} at the start of its line to take that back.", peg=names.peg(note.colour)
        )
    return _("Tap its count until that goes.")


def _question_about(fact: Fact, is_known_to_be_in: bool) -> Text:
    peg = names.peg(fact.colour)
    if fact.is_about_a_hole:
        return _(
            "Can {peg} be in hole {hole}? Must it be? "
            "Tap its square once for no, or twice for certain.",
            peg=peg,
            hole=names.hole(fact.n),
        )
    if fact.kind == "at most" and fact.n:
        return _("How many of {peg} can there be? Tap its “at most”.", peg=peg)
    if fact.kind == "at most":
        return _("Can there be any {peg}? If not, tap it at the start of its line.", peg=peg)
    if is_known_to_be_in:
        return _("How many of {peg} must there be? Tap its “at least” again.", peg=peg)
    return _("Is there any {peg} in the secret? If so, tap its “at least”.", peg=peg)
