"""Modules that the build puts into Pyodide's standard library to make it start sooner.

Each gives just what the pinned Pyodide and the engine ask of it, and raises on anything else.
`./run bench tricks` measures what each saves.
The lab's programs get the real modules.
"""
