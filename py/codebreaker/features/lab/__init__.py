"""The Python lab: exercises, the sandbox's runner, and pages for the teacher."""

from codebreaker.features.lab.mode import Lab

MODES = [Lab()]
