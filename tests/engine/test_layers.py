import ast
import sys

from tools import ROOT

# Each may import only from those before it.
LAYERS = [
    "work",
    "rules",
    "words",
    "masks",
    "codeset",
    "position",
    "solver",
    "coach",
    "game",
    "duel",
]
LAYERS += ["links", "protocol", "store", "modes", "commands", "session", "__init__"]


def test_imports_point_one_way_and_stay_in_the_standard_library():
    engine = ROOT / "py/codebreaker"
    for path in engine.rglob("*.py"):
        layer = path.relative_to(engine).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                top, *rest = (getattr(node, "module", None) or node.names[0].name).split(".")
                if top == "codebreaker":
                    assert LAYERS.index(rest[0]) <= LAYERS.index(layer), (path, rest)
                else:
                    assert top in sys.stdlib_module_names, (path, top)
