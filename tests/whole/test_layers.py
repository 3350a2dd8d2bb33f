import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter

from codebreaker.app.features import FEATURE_OF_MODE, FEATURES
from tools import ROOT

# Each may import only from those before it.
ENGINE = ["core", "solver", "coach", "text", "store", "progress", "school", "app", "board"]
ENGINE += ["features", "public", "lab", "__init__"]
PAGE = ["worker", "platform", "board/draft", "state", "board/draw", "engine", "router"]
PAGE += ["board/dialogs", "board/input", "school", "features", "main"]


def may_import(layers, module, other):
    """Up the list only, and never from one feature into another."""
    ours, theirs = (
        next(i for i, layer in enumerate(layers) if f"{name}/".startswith(f"{layer}/"))
        for name in (module, other)
    )
    if layers[ours] == layers[theirs] == "features":
        return other.split("/")[1] == module.split("/")[1]
    return theirs <= ours


def test_the_engines_imports_point_one_way_and_stay_in_the_standard_library():
    engine = ROOT / "py/codebreaker"
    for path in engine.rglob("*.py"):
        module = path.relative_to(engine).with_suffix("").as_posix()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                top, *rest = (getattr(node, "module", None) or node.names[0].name).split(".")
                if top == "codebreaker":
                    assert may_import(ENGINE, module, "/".join(rest)), (module, rest)
                else:
                    assert top in sys.stdlib_module_names, (path, top)


def test_no_layer_names_a_mode_but_in_the_one_list_and_in_upgrades():
    engine, found = ROOT / "py/codebreaker", set()
    for layer in ENGINE[: ENGINE.index("features")]:
        for path in (engine / layer).rglob("*.py"):
            nodes = ast.walk(ast.parse(path.read_bytes()))
            texts = {str(node.value) for node in nodes if isinstance(node, ast.Constant)}
            modes = {text.partition("/")[0] for text in texts} & FEATURE_OF_MODE.keys()
            if path.name not in ("features.py", "upgrades.py"):
                found |= {(path.relative_to(engine).as_posix(), mode) for mode in modes}
    # These are other things of the same name: a milestone, a region's key and a pupil's function.
    assert found == {
        ("progress/milestones.py", "devious"),
        ("text/regions.py", "home"),
        ("school/exercises/whole.py", "play"),
        ("school/own_functions.py", "play"),
    }


def test_the_pages_imports_point_one_way_and_never_in_a_circle():
    page, imports = ROOT / "web/js", {}
    for path in page.rglob("*.js"):
        code = re.sub(r"/\*\*.*?\*/", "", path.read_text("utf-8"), flags=re.S)
        targets = re.findall(r'(?:from |import\()"(\..*?)"', code)
        name, *used = (
            each.resolve().relative_to(page).with_suffix("").as_posix()
            for each in [path, *(path.parent / target for target in targets)]
        )
        imports[name] = used
        assert all(may_import(PAGE, name, each) for each in used), name
    assert "state" in imports["main"]
    TopologicalSorter(imports).prepare()


def test_a_feature_has_one_name_in_the_engine_the_page_and_the_tests():
    listed = {feature.name for feature in FEATURES}
    in_the_engine = {path.stem for path in (ROOT / "py/codebreaker/features").glob("[a-z]*")}
    in_the_page = {path.name for path in (ROOT / "web/js/features").iterdir() if path.is_dir()}
    tested = {path.parent.name for path in (ROOT / "tests").glob("*/test_*.py")}
    assert in_the_page <= in_the_engine == listed <= tested


def test_playing_classic_loads_no_other_feature():
    script = """
import sys
from support.device import Device
device = Device()
device.open("")
device.check("1122")
print(*{name.split(".")[2] for name in sys.modules if name.startswith("codebreaker.features.")})
"""
    paths = {"PYTHONPATH": f"{ROOT / 'py'}:{ROOT / 'tests'}"}
    assert subprocess.check_output([sys.executable, "-c", script], env=paths) == b"classic\n"
