import ast
import re
import sys
from graphlib import TopologicalSorter

from tools import ROOT

# Each may import only from those before it.
ENGINE = [
    "core",
    "protocol",
    "text/catalogue",
    "solver",
    "coach",
    "lessons/tasks",
    "lab/modules",
    "text",
    "lessons",
    "lab",
]
ENGINE += ["modes/__init__", "store", "views", "modes", "commands", "session", "public", "__init__"]
PAGE = [
    "worker",
    "platform",
    "input/draft",
    "state",
    "draw",
    "engine",
    "router",
    "panels",
    "lab",
]
PAGE += ["input", "main"]


def layer_of(layers, module):
    return layers.index(module if module in layers else module.partition("/")[0])


def test_the_engines_imports_point_one_way_and_stay_in_the_standard_library():
    engine = ROOT / "py/codebreaker"
    for path in engine.rglob("*.py"):
        layer = layer_of(ENGINE, path.relative_to(engine).with_suffix("").as_posix())
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                top, *rest = (getattr(node, "module", None) or node.names[0].name).split(".")
                if top == "codebreaker":
                    module = "modes/__init__" if rest == ["modes"] else "/".join(rest)
                    assert layer_of(ENGINE, module) <= layer, (path, module)
                else:
                    assert top in sys.stdlib_module_names, (path, top)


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
        assert all(layer_of(PAGE, each) <= layer_of(PAGE, name) for each in used), name
    assert "state" in imports["main"]
    TopologicalSorter(imports).prepare()
