"""Modules that the build puts into Pyodide's standard library to make it start sooner.

Each gives just what the pinned Pyodide and the engine ask of it. `./run bench tricks` measures
what each saves, and docs/speed.md records it. The lab's programs get the real modules.
"""
