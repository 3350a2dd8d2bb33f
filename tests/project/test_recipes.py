"""Every recipe in docs/extending.md is carried out as printed, in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tools import ROOT

BLOCKS = re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/extending.md").read_text("utf-8"), re.S)
RENDER = """
from tools import ROOT
from tools.build import build_site
site = build_site(ROOT / "site")
print((site / "index.html").read_text("utf-8"), (site / "languages/it/page.js").read_text("utf-8"))
"""


NOT_COPIED = shutil.ignore_patterns(
    ".git", ".venv", "node_modules", "build", "__pycache__", ".*_cache"
)


def copy_of_the_project(folder):
    def ignored(parent, names):
        # py/tools/build is source.
        return NOT_COPIED(parent, names) - ({"build"} if Path(parent) != ROOT else set())

    shutil.copytree(ROOT, folder, ignore=ignored, dirs_exist_ok=True)
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    return folder


def run(project, *command):
    """With this environment's tools on PATH. Stock Pyodide makes for the quickest build."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    settings = {"PATH": path, "PYTHONPATH": "py", "CODE_BREAKER_STOCK_PYODIDE": "1"}
    done = subprocess.run(
        command, cwd=project, env=os.environ | settings, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def apply_diff(project, diff):
    for hunk in diff.split("--- ")[1:]:
        name, *lines = hunk.splitlines(keepends=True)
        above = "".join(line[1:] for line in lines if line[0] == " ")
        before, after = (file := project / name.strip()).read_text("utf-8").split(above)
        file.write_text(before + "".join(line[1:] for line in lines) + after, "utf-8")


@pytest.mark.long
def test_every_recipe_works_as_printed(tmp_path):
    project, new_tests = copy_of_the_project(tmp_path), []
    for language, text in BLOCKS:
        if language == "diff":
            apply_diff(project, text)
        elif language == "sh":
            run(project, *text.split())
        else:
            heading, content = text.split("\n", 1)
            (file := project / heading.split()[1]).parent.mkdir(exist_ok=True)
            file.write_text(content, "utf-8")
            new_tests += [file] * file.name.startswith("test_")
    italian = project / "languages/it.po"
    italian.write_text(
        italian.read_text("utf-8").replace('"Hint"\nmsgstr ""', '"Hint"\nmsgstr "Indizio"'), "utf-8"
    )

    run(project, "ruff", "check", "py", *new_tests)
    with suppress(FileNotFoundError):
        shutil.copytree(ROOT / ".mypy_cache", project / ".mypy_cache")
    run(project, "mypy", "py/codebreaker")
    run(project, "python", "-m", "tools.message_types")
    run(project, "node_modules/.bin/tsc", "--project", "tsconfig.json")
    assert f"{len(new_tests)} passed" in run(project, "pytest", *new_tests)
    promised = ["tests/learn/test_lessons.py", "tests/whole/test_where_features_meet.py"]
    assert "3 passed" in run(project, "pytest", *promised, "-k", "all_scored or headstart")
    run(project, "pytest", "tests/whole/test_layers.py")
    page = run(project, "python", "-c", RENDER)
    for made in ('href="#/headstart"', 'data-action="tally"', 'id="about"', 'name="calm"'):
        assert made in page
    assert "Indizio" in page
    assert "about_head_start" in (project / "site/js/main.js").read_text("utf-8")
