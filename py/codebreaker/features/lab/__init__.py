"""The Python lab: a screen for the exercises, and pages for the teacher."""

from codebreaker.features.lab.mode import Lab

MODES = [Lab()]
