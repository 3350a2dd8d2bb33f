"""What must be true of the built site, whichever Pyodide and styles go into it."""

import json
import os
import re
import subprocess
import tomllib

import pytest

from tools import ROOT
from tools.build.runtime import PYODIDE, STAND_INS


@pytest.mark.parametrize("name", ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"])
def test_pyodide_is_shipped_as_it_is_published(site, name):
    shipped = site / "python" / name.replace(".mjs", ".js")
    assert shipped.read_bytes() == (PYODIDE / name).read_bytes()


def test_the_source_of_every_stand_in_is_shipped_where_the_notice_says(site):
    assert "pyodide-changes.txt" in (site / "licences/pyodide.txt").read_text("utf-8")
    source = (site / "licences/pyodide-changes.txt").read_text("utf-8")
    stand_ins = [path for path in STAND_INS.glob("[a-z]*.py") if path.stem != "sitecustomize"]
    assert stand_ins
    assert all(path.read_text("utf-8") in source for path in stand_ins)


def test_styles_keep_to_what_safari_knows(site):
    styles = (site / "css/style.css").read_text("utf-8")
    assert "text-decoration:" not in styles
    assert styles.count("user-select:") / 2 == styles.count("-webkit-user-select:") > 0


def test_the_licence_expression_covers_every_notice(site):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    notices = re.findall(r"\[(.*)\]\n===", (site / "licences/runtime.txt").read_text("utf-8"))
    bundled = re.findall(r"(.+)\n===\n", (site / "licences/page.txt").read_text("utf-8"))
    packages = [ROOT / "node_modules" / name / "package.json" for name in bundled]
    notices += [json.loads(package.read_bytes())["license"] for package in packages]
    assert {"MPL-2.0", "Python-2.0.1", "0BSD", *notices} == set(project["license"].split(" AND "))
    version = json.loads((ROOT / "package.json").read_bytes())["dependencies"]["pyodide"]
    assert f"Pyodide {version}," in (site / "licences/pyodide.txt").read_text("utf-8")


def test_the_pages_recipe_publishes_the_very_bytes_even_where_git_converts_line_ends(tmp_path):
    recipe = re.search(
        r"touch \.nojekyll\n(.*?)git push", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S
    )
    settings = tmp_path / "settings"
    settings.write_text("[core]\nautocrlf=true\n[user]\nname=Test\nemail=test@example.test\n")
    (folder := tmp_path / "site").mkdir()
    (folder / "main.js").write_bytes(b"one\r\ntwo\n")
    script = f"set -e\n{{\n{recipe[1]}}} >&2\ngit show HEAD:main.js"
    git = {"GIT_CONFIG_GLOBAL": str(settings)}
    published = subprocess.check_output(["bash", "-c", script], cwd=folder, env=os.environ | git)
    assert published == b"one\r\ntwo\n"


def test_no_id_is_used_twice(site):
    ids = re.findall(r' id="(.*?)"', (site / "index.html").read_text("utf-8"))
    assert len(ids) == len(set(ids)) > 100


def test_the_styles_use_no_selector_that_the_oldest_browsers_lack(site):
    """esbuild lowers what it can, and lets these through: Firefox 121 and Chrome 120 have them."""
    styles = "".join(path.read_text("utf-8") for path in site.rglob("*.css"))
    assert ":focus-within" in styles
    assert not re.findall(r":has\(|:dir\(", styles)
