"""The part of the build that runs inside Pyodide, step by step as pack.mjs calls it."""

import ast
import gzip
import importlib
import importlib.util
import marshal
import sys
import sysconfig
from collections.abc import Iterable
from importlib.machinery import FrozenImporter
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

STOCK_LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
SITE_PACKAGES = Path(sysconfig.get_path("purelib"))

SANDBOX_ONLY = (
    "codebreaker/school/sandbox/",
    "codebreaker/school/checks/",
    "codebreaker/school/marking/",
)

REPLACED = {
    "asyncio/__init__.py": "asyncio.py",
    "pyodide/webloop.py": "pyodide_webloop.py",
    "pyodide/_package_loader.py": "pyodide_package_loader.py",
    "pyodide/code.py": "pyodide_code.py",
    "_pyodide/_base.py": "pyodide_base.py",
    "_pyodide/docstring.py": "pyodide_docstring.py",
    "_pyodide/jsbind.py": "pyodide_jsbind.py",
}
"""What Pyodide imports and we never call: from each file of its library to our stand-in."""


async def install_engine() -> None:
    sys.path.append(str(next(Path("/wheels").glob("micropip-*.whl"))))
    wheel = next(Path("/wheels").glob("codebreaker*.whl"))
    await importlib.import_module("micropip").install(f"emfs:{wheel}", deps=False)


def write_untrimmed() -> None:
    Path("/wheels/untrimmed.zip").write_bytes(_indexed_zip(_library() | _engine()))


def engine_modules() -> str:
    files = (file for file in _engine() if not file.startswith(SANDBOX_ONLY))
    encodings = importlib.import_module("codebreaker.school.modules").ENCODINGS
    # Decoding a file and wording an error import these late, where the trial would not see it.
    late = ["tokenize", "difflib", "unicodedata", *(f"encodings.{name}" for name in encodings)]
    return " ".join([*_modules_in(files), *late])


def lab_modules() -> str:
    listed = importlib.import_module("codebreaker.school.modules")
    ours = _modules_in(file for file in _engine() if file.startswith(SANDBOX_ONLY))
    return " ".join([*listed.MODULES, *listed.IMPORTED_LATE, *ours])


def _modules_in(files: Iterable[str]) -> list[str]:
    return [_stem(file).replace("/", ".") for file in files if file.endswith(".py")]


def write_trimmed(start_up_modules: str, engines: str, labs: str) -> None:
    """Pyodide's own needs go in one zip and ours in others, so ours can change alone."""
    files = _library() | _engine()
    data = [_stem(file) for file in files if not file.endswith(".py")]
    for archive, modules in (
        ("stdlib", start_up_modules.split()),
        ("engine", [*engines.split(), *data]),
        ("lab", labs.split()),
    ):
        needed = [name for name in modules if not FrozenImporter.find_spec(name)]
        stems = {*needed, *(name.replace(".", "/") for name in needed)}
        wanted = [file for file in files if _stem(file) in stems]
        _write_archive(f"/out/{archive}.bin", {file: files.pop(file) for file in wanted})


def _library() -> dict[str, bytes]:
    with ZipFile(STOCK_LIBRARY) as stock:
        library = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
    ours = REPLACED | {"sitecustomize.py": "sitecustomize.py"}
    return library | {name: Path("/stand_ins", file).read_bytes() for name, file in ours.items()}


def _engine() -> dict[str, bytes]:
    return {
        path.relative_to(SITE_PACKAGES).as_posix(): path.read_bytes()
        for path in (SITE_PACKAGES / "codebreaker").rglob("*")
        if path.suffix in (".py", ".json")
    }


def _stem(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__")


def _write_archive(path: str, files: dict[str, bytes]) -> None:
    """A stored zip, gzipped whole so that the browser inflates it: WebAssembly is slow to.

    Not named .gz, which some hosts would send as an encoding for the browser to undo.
    """
    compiled = dict(
        (f"{name}c", _bytecode(name, content)) if name.endswith(".py") else (name, content)
        for name, content in files.items()
    )
    Path(path).write_bytes(gzip.compress(_indexed_zip(compiled), mtime=0))


def _indexed_zip(files: dict[str, bytes]) -> bytes:
    """A zip may have anything in front of it. Ours has the index that sitecustomize.py reads."""
    stored, index = BytesIO(), {}
    with ZipFile(stored, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content)
            index[name] = (stored.tell() - len(content), len(content))
    # Wrapped as bytes, since marshal reads a file one small value at a time.
    return marshal.dumps(marshal.dumps(index)) + stored.getvalue()


def _bytecode(name: str, source: bytes) -> bytes:
    """A .pyc with only what running needs, marked never to be checked against a source file."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        if hasattr(node, "col_offset"):
            # Columns compress badly, and a traceback needs only lines.
            node.col_offset = node.end_col_offset = -1  # type: ignore[attr-defined]
    code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
    unchecked = (1).to_bytes(4, "little")
    return importlib.util.MAGIC_NUMBER + unchecked + bytes(8) + marshal.dumps(code)
