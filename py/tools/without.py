"""`./run without FEATURE` proves that a feature is one place.

In a copy of the project, it deletes the feature's folders and its line in the list. Then it runs
the type checks and the tests of all that is left, which include starting the app in a browser.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from codebreaker.app.features import FEATURES
from tools import ROOT

_NOT_COPIED = shutil.ignore_patterns(".git", ".venv", "node_modules", "__pycache__", ".*_cache")


def copy_of_the_project(folder: Path) -> Path:
    for each in ROOT.iterdir():
        if each.is_file():
            shutil.copy(each, folder)
        elif each.name != "build" and not _NOT_COPIED(ROOT, [each.name]):
            shutil.copytree(each, folder / each.name, ignore=_NOT_COPIED)
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    return folder


def remove(project: Path, feature: str) -> None:
    for each in FEATURES:
        if each.builds_on == feature:
            remove(project, each.name)
    for folder in ("py/codebreaker/features", "web/js/features", "tests"):
        shutil.rmtree(project / folder / feature, ignore_errors=True)
    (project / f"py/codebreaker/features/{feature}.py").unlink(missing_ok=True)
    listed = project / "py/codebreaker/app/features.py"
    line = re.compile(rf'^    Feature\("{feature}".*\n', re.M)
    listed.write_text(line.sub("", listed.read_text("utf-8")), "utf-8")


def main(feature: str, *for_pytest: str) -> int:
    with TemporaryDirectory() as scratch:
        project = copy_of_the_project(Path(scratch))
        remove(project, feature)
        # Those two folders test the product as a whole: every screen, catalogue and old record.
        others = ["--ignore", "tests/whole", "--ignore", "tests/project", *for_pytest]
        for command in (
            [sys.executable, "-m", "mypy"],
            [sys.executable, "-m", "tools.message_types"],
            ["node_modules/.bin/tsc", "--project", "tsconfig.json"],
            [sys.executable, "-m", "pytest", "--numprocesses", "auto", "--quiet", *others],
        ):
            environment = os.environ | {"PYTHONPATH": "py"}
            if subprocess.run(command, cwd=project, env=environment, check=False).returncode:
                return 1
    print(f"Everything else works without {feature}.")
    return 0


if __name__ == "__main__":
    names = [feature.name for feature in FEATURES]
    if not sys.argv[1:] or sys.argv[1] not in names:
        sys.exit(f"Name a feature: {', '.join(names)}.")
    sys.exit(main(*sys.argv[1:]))
