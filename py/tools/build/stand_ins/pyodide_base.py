"""Pyodide's own reads every program with `ast` and `tokenize`. Its start runs only "a; b"."""

from importlib import import_module

pyimport_impl = import_module


def eval_code(source: str, globals: dict[str, object] | None = None) -> object:
    if "\n" in source:
        raise NotImplementedError("This eval_code runs one line.")
    *statements, last = source.split("; ")
    for statement in statements:
        exec(statement, globals)
    return eval(last, globals)
