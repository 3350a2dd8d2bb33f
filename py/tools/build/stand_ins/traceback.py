"""Pyodide takes functions from here as it starts; the real module loads when one is called."""

from collections.abc import Callable


def __getattr__(name: str) -> Callable[..., object]:
    if name.startswith("__"):
        raise AttributeError(name)
    return lambda *args, **kwargs: getattr(__import__("_full_traceback"), name)(*args, **kwargs)
