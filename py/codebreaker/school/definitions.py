"""Reading a program's text, without running it."""

import ast
from collections.abc import Collection, Iterable
from typing import NamedTuple


class Piece(NamedTuple):
    """Some of a program's functions, with all else of it that they need."""

    imports: list[str]
    definitions: list[str]
    names: set[str]
    """Those that the definitions give a value."""


def statements_of(program: str) -> list[ast.stmt]:
    """Empty if Python cannot read it."""
    try:
        return ast.parse(program).body
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        return []


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    every = (each for node in nodes for each in ast.walk(node))
    return {each.id for each in every if isinstance(each, ast.Name)}


def names_set_by(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.FunctionDef() | ast.ClassDef():
            return {statement.name}
        case ast.Import() | ast.ImportFrom():
            return {(each.asname or each.name).partition(".")[0] for each in statement.names}
    stored = (each for each in ast.walk(statement) if isinstance(each, ast.Name))
    return {each.id for each in stored if isinstance(each.ctx, ast.Store)}


def outside_names(statement: ast.stmt) -> set[str]:
    """Those that it uses, and that are not its own variables."""
    nodes = list(ast.walk(statement))
    own = {each.arg for each in nodes if isinstance(each, ast.arg)}
    own |= {e.id for e in nodes if isinstance(e, ast.Name) and isinstance(e.ctx, ast.Store)}
    shared = {name for each in nodes if isinstance(each, ast.Global) for name in each.names}
    return names_in([statement]) - (own - shared)


def piece_of(program: str, functions: Collection[str]) -> Piece | None:
    """None if they are missing, or lean on more than imports, functions and plain values."""
    statements, needed = statements_of(program), set(functions)
    while True:
        taken = [each for each in statements if _is_needed(each, needed)]
        if not (more := {name for each in taken for name in outside_names(each)} - needed):
            break
        needed |= more
    imports = [each for each in taken if isinstance(each, ast.Import | ast.ImportFrom)]
    defined = [each for each in taken if each not in imports]
    names = {name for each in defined for name in names_set_by(each)}
    values = {
        name for each in defined if isinstance(each, ast.Assign) for name in names_set_by(each)
    }
    others = [e for e in statements if e not in taken and not isinstance(e, ast.FunctionDef)]
    is_plain = all(isinstance(e, ast.FunctionDef | ast.ClassDef | ast.Assign) for e in defined)
    if (
        not is_plain
        or not names >= set(functions)
        or values & names_in(others)
        or "input" in _called_by(defined)
    ):
        return None
    return Piece(
        [_text_of(program, e) for e in imports], [_text_of(program, e) for e in defined], names
    )


def _is_needed(statement: ast.stmt, names: set[str]) -> bool:
    return bool(names_set_by(statement) & {*names, "*"})


def _called_by(statements: Iterable[ast.stmt]) -> set[str]:
    """As the program loads."""
    return names_in(each for each in statements if isinstance(each, ast.Assign))


def _text_of(program: str, statement: ast.stmt) -> str:
    """As it was written, with its comments."""
    first = min(each.lineno for each in [statement, *getattr(statement, "decorator_list", [])])
    return "\n".join(program.split("\n")[first - 1 : statement.end_lineno])


def functions_in(program: str) -> set[str]:
    return {each.name for each in statements_of(program) if isinstance(each, ast.FunctionDef)}


def count_calls(program: str, *functions: str) -> int:
    nodes = (node for statement in statements_of(program) for node in ast.walk(statement))
    return sum(isinstance(node, ast.Call) and _called(node) in functions for node in nodes)


def calls(program: str, function: str) -> bool:
    """Whether the program's top level calls `function`, itself or through its own functions."""
    statements = statements_of(program)
    uncalled = {each.name: each for each in statements if isinstance(each, ast.FunctionDef)}
    reached = [each for each in statements if not isinstance(each, ast.FunctionDef)]
    while reached:
        for call in (node for node in ast.walk(reached.pop()) if isinstance(node, ast.Call)):
            if (name := _called(call)) == function:
                return True
            if name in uncalled:
                reached += uncalled.pop(name).body
    return False


def _called(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


_MODULES_WITH_NOTHING_TO_SPOIL = {"collections", "functools", "itertools", "math", "random", "time"}
_WAYS_OUT = {
    "compile",
    "delattr",
    "eval",
    "exec",
    "getattr",
    "globals",
    "locals",
    "setattr",
    "vars",
}


def leaves_python_as_it_was(program: str) -> bool:
    """As far as its text shows. Only such programs are checked one after another in a sandbox."""

    def is_harmless(node: ast.AST) -> bool:
        match node:
            case ast.Import(names):
                return {each.name for each in names} <= _MODULES_WITH_NOTHING_TO_SPOIL
            case ast.ImportFrom(module, names):
                is_public = not any(each.name.startswith("_") for each in names)
                return module in _MODULES_WITH_NOTHING_TO_SPOIL and is_public
            case ast.Attribute(_value, name, context):
                return isinstance(context, ast.Load) and not name.startswith(
                    ("_", "gi_", "cr_", "ag_")
                )
            case ast.Name(name):
                return name not in _WAYS_OUT and (name == "__name__" or not name.startswith("__"))
        return True

    return all(is_harmless(node) for each in statements_of(program) for node in ast.walk(each))
