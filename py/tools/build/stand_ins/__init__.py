"""Modules that the build puts into Pyodide's standard library to make it start sooner.

Each stands in for one that Pyodide imports and we never call. It gives just what the pinned Pyodide
asks of it, and raises on anything else.
"""
