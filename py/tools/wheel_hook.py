"""Hatch calls this to put the built site in the wheel, so that installing it needs no Node."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(Path(self.root, "py")))
        from codebreaker_cli.problem import Problem
        from tools.build import build_site

        try:
            site = build_site(Path(self.root, "build/wheel-site"))
        except Problem as problem:
            sys.exit(str(problem))
        build_data["force_include"][str(site)] = "codebreaker_cli/site"
