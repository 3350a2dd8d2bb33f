"""Exercises, their checks, the sandbox's side and marking: all under the lab and the class."""
