"""Imported by Pyodide's core, which uses it only when Python awaits something."""
