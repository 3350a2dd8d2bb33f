"""What must be true of the built site, whichever Pyodide and styles go into it."""

import json
import os
import re
import subprocess
import tomllib

import pytest

from codebreaker_cli.problem import Problem
from tools import ROOT
from tools.build.linking import without_linking


def test_the_runtime_exports_every_symbol_that_its_scripts_use_and_few_more(site):
    stock = (ROOT / "node_modules/pyodide/pyodide.asm.mjs").read_text("utf-8")
    ours = (site / "python/pyodide.asm.js").read_text("utf-8")
    exporting = r"var [\w,]+;function assignWasmExports\(.*?\}"
    offered, kept = (
        set(re.findall(r'Module\["(\w+)"\]', re.search(exporting, script)[0]))
        for script in (stock, ours)
    )
    users = re.sub(exporting, "", ours) + (site / "python/pyodide.js").read_text("utf-8")
    assert offered & set(re.findall(r"\w+", users)) <= kept
    assert len(kept) < len(offered) / 10


def symbols_of(wasm):
    """The functions that a module imports, and all that it exports, as Node reads them."""
    script = """
        const module = new WebAssembly.Module(fs.readFileSync(process.argv[1]));
        const functions = WebAssembly.Module.imports(module).filter((x) => x.kind === "function");
        JSON.stringify([functions, WebAssembly.Module.exports(module)]);"""
    lists = json.loads(subprocess.check_output(["node", "-p", script, wasm]))
    return [{symbol["name"] for symbol in symbols} for symbols in lists]


def test_the_runtimes_script_and_module_give_each_other_just_what_they_need(site):
    script = (site / "python/pyodide.asm.js").read_text("utf-8")
    imports, exports = symbols_of(site / "python/pyodide.asm.wasm")
    table = re.search(r"var wasmImports=\{(.*?)\}", script)[1]
    assert {entry.split(":")[0] for entry in table.split(",")} == imports
    assert set(re.findall(r'wasmExports\d*(?:\["|\.)(\w+)', script)) == exports


def test_trimming_the_runtime_leaves_out_no_name_that_it_still_uses(site):
    def undefined_in(script):
        eslint = [ROOT / "node_modules/.bin/eslint", "--no-config-lookup", "--stdin"]
        command = [*eslint, "--rule", "no-undef: warn"]
        return set(
            re.findall(r"'(\w+)' is not", subprocess.check_output(command, input=script, text=True))
        )

    def offered_by(script):
        return set(re.findall(r'Module\["(\w+)"\]=', script))

    stock = (ROOT / "node_modules/pyodide/pyodide.asm.mjs").read_text("utf-8")
    ours = (site / "python/pyodide.asm.js").read_text("utf-8")
    assert {"WebAssembly"} < undefined_in(ours) <= undefined_in(stock)
    properties = set(re.findall(r"\.(\w+)", ours + (site / "python/pyodide.js").read_text("utf-8")))
    assert offered_by(stock) & properties <= offered_by(ours)
    assert len(ours) < len(stock) / 3


def test_a_runtime_that_links_in_another_way_stops_the_build():
    with pytest.raises(Problem, match="does not hold mergeLibSymbols"):
        without_linking("loadDylibs();", "", b"")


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


def test_the_runtime_is_in_brackets_so_that_its_compiled_code_is_always_cached(site):
    runtime = (site / "python/pyodide.asm.js").read_text("utf-8")
    assert runtime.startswith("export default(async function ")
