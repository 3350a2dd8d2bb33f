"""The pupil's passing functions, carried into another program. The worked ones stand in."""

import ast
from collections.abc import Collection

from codebreaker.school.definitions import Piece, names_in, piece_of, statements_of
from codebreaker.school.exercises import exercise_named
from codebreaker.school.programs import passing_program, saved_program
from codebreaker.store.records import Records

PLAIN_SHOW = """\
def show(*things):
    def written(thing):
        if type(thing) is tuple and list(map(type, thing)) == [int, int]:
            return "%d exact, %d partial" % thing
        if type(thing) is tuple:
            return " ".join(map(written, thing))
        if type(thing) in (list, set):
            return "\\n".join(map(written, thing))
        if type(thing) is dict:
            return "\\n".join(written(key) + "\\n" + written(thing[key]) for key in thing)
        return str(thing)

    print(*map(written, things))"""


def functions_from(
    records: Records, exercise: str, functions: Collection[str], taken: Collection[str]
) -> Piece:
    """`taken` are names that the other program has its own use for."""
    own = piece_of(passing_program(records, exercise), functions)
    if own and not (own.names - set(functions)) & set(taken) and _can_stand_in(own):
        return own
    worked = piece_of(exercise_named(exercise).solution, functions)
    assert worked
    return worked


def _can_stand_in(piece: Piece) -> bool:
    """The lab's `score` gives a tuple, and other functions compare it with one."""
    if any("codebreaker" in line for line in piece.imports):
        return False
    statements = statements_of("\n".join(piece.definitions))
    scorers = [e for e in statements if isinstance(e, ast.FunctionDef) and e.name == "score"]
    returns = [e for scorer in scorers for e in ast.walk(scorer) if isinstance(e, ast.Return)]
    return all(isinstance(each.value, ast.Tuple) for each in returns)


def opening_of(records: Records, exercise: str, is_a_solution: bool = False) -> str:
    """The functions that the exercise begins with. Only a solution gives any away."""
    imports: list[str] = []
    definitions: list[str] = []
    taken = {"CODES", "crack", "main", "score", "new_secret", "play", "keep"}
    for earlier, functions in exercise_named(exercise).begins_with:
        piece = functions_from(records, earlier, functions, taken)
        if not (is_a_solution or saved_program(records, earlier).is_passed):
            to_write = piece_of(exercise_named(earlier).starter, functions)
            assert to_write
            piece = to_write._replace(imports=piece.imports)
        imports += piece.imports
        definitions += piece.definitions
        taken |= piece.names
    if "show" in names_in(statements_of("\n".join(definitions))) - taken:
        definitions.insert(0, PLAIN_SHOW)
    blocks = ["\n".join(dict.fromkeys(imports)), *definitions]
    return "".join(f"{block}\n\n\n" for block in blocks if block)
