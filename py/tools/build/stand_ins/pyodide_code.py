"""Imported by Pyodide's core for `runPython`, which the game never calls."""
