"""Pyodide's core takes one function from this. The real one brings `ast`, `dis` and `tokenize`."""

_CO_COROUTINE = 0x80


def iscoroutinefunction(function: object) -> bool:
    if hasattr(function, "func"):
        raise NotImplementedError("This iscoroutinefunction does not look inside a partial.")
    code = getattr(function, "__code__", None)
    return bool(code and code.co_flags & _CO_COROUTINE)
