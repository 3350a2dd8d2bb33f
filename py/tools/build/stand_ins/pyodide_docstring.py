"""Pyodide's own uses `inspect` to write help texts."""


def get_cmeth_docstring(_: object) -> str:
    return ""
