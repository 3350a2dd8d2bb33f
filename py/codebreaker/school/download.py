"""A program as a file that runs on plain Python, with what the lab did for it written out."""

import re

from codebreaker.core.rules import Rules, palette
from codebreaker.school.definitions import (
    calls,
    functions_in,
    names_in,
    names_set_by,
    statements_of,
)
from codebreaker.school.exercises import Exercise, exercise_named
from codebreaker.school.files import as_added
from codebreaker.school.own_functions import PLAIN_SHOW, functions_from
from codebreaker.store.records import Records

_FUTURE_IMPORTS = re.compile(r"(?s)(?:.*^from __future__ import [^\n]*\n)?", re.M)
_NAMED_ENCODING = re.compile(r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")

_CODES = """\
CODES = [""]
for _ in range({pegs}):
    CODES = [code + colour for code in CODES for colour in "{colours}"]"""

_GROUPS = """\
def groups(guess, codes):
    found = {}
    for code in codes:
        found.setdefault(score(guess, code), []).append(code)
    return {answer: found[answer] for answer in sorted(found, key=lambda a: (sum(a), a))}"""

_ONE_GAME = """\
def play_one_game():
    import random

    left = {secrets}
    secret = random.choice(left)
    history = []
    for row in range({rows}):
        guess = choose(list(history), list(left))
        exact, partial = score(guess, secret)
        print(guess, exact, "exact,", partial, "partial")
        if guess == secret:
            return
        history.append((guess, (exact, partial)))
        left = [code for code in left if score(guess, code) == score(guess, secret)]
    print("The secret was", secret)


"""


def as_file(records: Records, program: str, exercise: Exercise, rules: Rules) -> str:
    # The file is UTF-8, whatever the one that was opened said of itself.
    program = _NAMED_ENCODING.sub(r"\1utf-8", program).removesuffix("\n") + "\n"
    start = _start(program, exercise, rules)
    helpers = _helpers(records, program + start, exercise, rules)
    top: str = _FUTURE_IMPORTS.findall(program)[0]
    return top + as_added(helpers) + program.removeprefix(top) + as_added(start)


def _start(program: str, exercise: Exercise, rules: Rules) -> str:
    """Nothing for a program that starts itself."""
    main = 'if __name__ == "__main__":\n    '
    if exercise.start and not calls(program, exercise.start.partition("(")[0]):
        return f"{main}{exercise.start}\n"
    starts_itself = calls(program, "play_every_secret") or calls(program, "play_one_game")
    if not exercise.is_strategy or starts_itself:
        return ""
    different = f"[code for code in CODES if len(set(code)) == {rules.pegs}]"
    secrets = "list(CODES)" if rules.repeats else different
    return _ONE_GAME.format(secrets=secrets, rows=rules.rows) + f"{main}play_one_game()\n"


def _helpers(records: Records, program: str, exercise: Exercise, rules: Rules) -> str:
    """Just those that it uses."""
    statements = statements_of(program)
    used = (names_in(statements) & set(exercise.given)) - functions_in(program)
    blocks = []
    if used & {"score", "groups"} and "score" not in functions_in(program):
        blocks += _scorer(records, {n for each in statements for n in names_set_by(each)}, rules)
    if "groups" in used:
        blocks.append(_GROUPS)
    if "show" in used or any(re.search(r"\bshow\(", block) for block in blocks):
        blocks.append(PLAIN_SHOW)
    if "CODES" in used:
        blocks.append(_CODES.format(pegs=rules.pegs, colours=palette(rules)))
    return "".join(f"{block}\n\n\n" for block in blocks)


def _scorer(records: Records, taken: set[str], rules: Rules) -> list[str]:
    """The pupil's own has been checked only on four pegs and six colours."""
    if (rules.pegs, rules.colours) != (4, 6):
        worked = exercise_named("score").solution.replace("range(4)", f"range({rules.pegs})")
        return [worked.rstrip()]
    piece = functions_from(records, "score", ["score"], taken | {"groups", "CODES", "show"})
    return [*filter(None, ["\n".join(piece.imports)]), *piece.definitions]
