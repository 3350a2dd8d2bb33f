"""Pyodide formats errors through this. The real one brings a dozen modules, for source it lacks."""

import sys


def format_exception(*parts: object) -> list[str]:
    """Takes an exception, or its type, itself and its traceback."""
    error = parts[len(parts) // 2]
    if len(parts) not in (1, 3) or not isinstance(error, BaseException):
        raise NotImplementedError("This format_exception takes no options.")
    lines, step = [], error.__traceback__
    while step:
        code = step.tb_frame.f_code
        lines.append(f"  {code.co_filename}, line {step.tb_lineno}, in {code.co_name}\n")
        step = step.tb_next
    return [*lines, f"{type(error).__name__}: {error}\n"]


def print_exception(*parts: object) -> None:
    sys.stderr.writelines(format_exception(*parts))
