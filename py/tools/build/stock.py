"""The site's `python/` folder with Pyodide just as it comes, and the engine as source.

It starts several times more slowly. Set CODE_BREAKER_STOCK_PYODIDE=1 to build it, to learn whether
a fault lies in one of our start-up tricks, or to ship while they wait for an upgrade.
"""

import gzip
import json
import shutil
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from tools import ROOT

SWITCH = "CODE_BREAKER_STOCK_PYODIDE"


def pack_stock(pyodide: Path, folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name in ("pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(pyodide / name, folder / name.replace(".mjs", ".js"))
    (folder / "pyodide.js").write_text(loader_script(pyodide, is_stock=True), "utf-8", newline="\n")
    engine = sorted((ROOT / "py/codebreaker").rglob("*"))
    archives = {
        "stdlib": (pyodide / "python_stdlib.zip").read_bytes(),
        "engine": _zipped([path for path in engine if path.suffix in (".py", ".json")]),
        "lab": _zipped([]),
    }
    for name, content in archives.items():
        (folder / f"{name}.bin").write_bytes(gzip.compress(content, compresslevel=1, mtime=0))
    return folder


def loader_script(pyodide: Path, is_stock: bool) -> str:
    """With Pyodide's lock file, less its packages, and which kind of runtime this is."""
    lock = {
        "info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
        "packages": {},
    }
    loader = (pyodide / "pyodide.mjs").read_text("utf-8")
    return f"{loader}\nexport const lock = {json.dumps(lock)}, isStock = {json.dumps(is_stock)};\n"


def _zipped(paths: list[Path]) -> bytes:
    with ZipFile(written := BytesIO(), "w") as archive:
        for path in paths:
            archive.write(path, path.relative_to(ROOT / "py"))
    return written.getvalue()
