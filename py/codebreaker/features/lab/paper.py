"""A sheet of puzzles to print, and its answer key."""

from codebreaker.app.messages import Choice, Option
from codebreaker.board.hints.steps import tell
from codebreaker.board.parts import code_view, row_view
from codebreaker.board.short_codes import Shared, short_code
from codebreaker.coach.puzzles import generate
from codebreaker.coach.solutions import deductions
from codebreaker.core.game import GRADES
from codebreaker.core.rules import LEVELS, Code, palette
from codebreaker.core.work import Work
from codebreaker.features.lab.messages import Paper, PaperPuzzle
from codebreaker.text import names
from codebreaker.text.catalogue import Words, _, sentences

_TO_A_SHEET = 4


def paper(level: str, grade: str, seed: int) -> Work[Paper]:
    """The same seed always gives the same sheet, so that its key can be printed later."""
    rules, puzzles = LEVELS[level], []
    for n in range(_TO_A_SHEET):
        position = yield from generate(rules, grade, seed * _TO_A_SHEET + n)
        secret, steps = next(position.codes()), (yield from deductions(position))
        puzzles.append(
            PaperPuzzle(
                title=_("Puzzle {number}", number=n + 1),
                rows=[row_view(i, *row) for i, row in enumerate(position.rows)],
                code=short_code(Shared(rules, secret, position.rows)),
                secret=code_view(secret),
                steps=[*(tell(position, step).text.parts for step in steps), _ending(secret)],
            )
        )
    which = {"level": names.level(level), "grade": names.grade(grade), "number": str(seed)}
    here = f"lab/paper/{level}/{grade}"
    levels = {f"lab/paper/{each}/{grade}": names.level(each) for each in LEVELS}
    grades = {f"lab/paper/{level}/{each}": names.grade(each) for each in GRADES}
    return Paper(
        choices=[_choice(_("Level"), here, levels), _choice(_("Grade"), here, grades)],
        another=here,
        sheet=seed,
        heading=_("Code Breaker: {level}, {grade}, sheet {number}", **which),
        key_heading=_("Answers: {level}, {grade}, sheet {number}", **which),
        instructions=sentences(
            _("Find the one code that fits every row."),
            _("A dot is a right colour in the right hole."),
            _("A ring is a right colour in a wrong hole."),
            names.repeats(rules.repeats),
            _("In the grid, cross out each colour that cannot be in a hole, and note the counts."),
        ),
        key_note=_(
            "After each step, fill in what plainly follows: a hole with one colour left holds it, "
            "and the counts add up to the number of holes."
        ),
        colours=palette(rules),
        puzzles=puzzles,
    )


def _ending(secret: Code) -> Words:
    return _("That leaves one colour for each hole: {code}.", code=names.code(secret)).parts


def _choice(label: str, chosen: str, labels: dict[str, str]) -> Choice:
    options = [Option(value=route, label=name, detail="") for route, name in labels.items()]
    return Choice(label=label, chosen=chosen, options=options)
