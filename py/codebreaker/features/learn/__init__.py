"""Lessons: the rules, then one technique at a time."""

from codebreaker.features.learn.mode import Learn

MODES = [Learn()]
