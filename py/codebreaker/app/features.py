"""The one list of features. docs/extending.md says how to add one.

A feature is a module in `codebreaker.features`, with a folder of the same name in the page and in
the tests. It is imported only when one of its modes or commands is first needed.
"""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple


class Feature(NamedTuple):
    name: str
    modes: str = ""
    """The first parts of its routes. Its module lists a mode for each in `MODES`."""
    commands: str = ""
    """Those that go to no mode. Its module has a function `on_<command>` for each."""

    def load(self) -> ModuleType:
        return import_module(f"codebreaker.features.{self.name}")


_CLASS_COMMANDS = (
    "class take_files programs_to_check marks comment overrule pupil rename_pupil merge_pupils "
    "merge_namesakes keep_apart split_file remove_pupil class_list clear_class spreadsheet "
    "return_work save_class"
)

FEATURES = [
    Feature("classic", modes="play"),
    Feature("daily", modes="daily dailypuzzle", commands="calendar"),
    Feature("puzzles", modes="puzzle rated starter"),
    Feature("friend", modes="friend challenge match shared", commands="join"),
    Feature("custom", modes="devious custom"),
    Feature("learn", modes="learn"),
    Feature("stats", commands="stats rate reset"),
    Feature("review", modes="practice", commands="review retry offer par"),
    Feature("analyse", modes="analyse"),
    Feature("computer", modes="computer"),
    Feature("lab", modes="lab"),
    Feature("settings", commands="setting"),
    Feature("backup", commands="export import"),
    Feature("home", modes="home path", commands="count_misses mornings"),
    Feature("players", commands="players add_player name_player back_up_player"),
    Feature("classroom", modes="class", commands=_CLASS_COMMANDS),
]
"""In the order of the home, and of their buttons and dialogs in the page."""

# The modes that the layers lead to. Nothing else outside a feature names one.
FIRST_MODE, LESSON_MODE, ANALYSIS_MODE = "play", "learn", "analyse"
SHORT_CODE_MODE, PATH_MODE, HOME_MODE = "shared", "path", "home"

FEATURE_OF_MODE = {mode: each for each in FEATURES for mode in each.modes.split()}
FEATURE_OF_COMMAND = {kind: each for each in FEATURES for kind in each.commands.split()}
