"""Modules that the build puts into Pyodide's standard library to make it start sooner.

Pyodide prepares an event loop, a package loader, help texts and tracebacks on every start, and
the engine needs none of them then. Each stand-in gives just what the pinned release asks for.
Check them when Pyodide is upgraded: the build starts Pyodide on them, and fails if they fall short.
"""
