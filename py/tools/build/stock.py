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
    copy_pyodide(pyodide, folder, is_stock=True)
    engine = sorted((ROOT / "py/codebreaker").rglob("*"))
    archives = {
        "stdlib": (pyodide / "python_stdlib.zip").read_bytes(),
        "engine": _zipped([path for path in engine if path.suffix in (".py", ".json")]),
        "lab": _zipped([]),
    }
    for name, content in archives.items():
        (folder / f"{name}.bin").write_bytes(gzip.compress(content, compresslevel=1, mtime=0))
    return folder


def copy_pyodide(pyodide: Path, folder: Path, is_stock: bool) -> None:
    """Byte for byte, but as .js: some hosts know no type for .mjs, and a module must have one."""
    folder.mkdir(parents=True)
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(pyodide / name, folder / name.replace(".mjs", ".js"))
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    lock = json.dumps({"info": info, "packages": {}})
    about = f"export const lock = {lock}, isStock = {json.dumps(is_stock)};\n"
    (folder / "about.js").write_text(about, "utf-8", newline="\n")


def _zipped(paths: list[Path]) -> bytes:
    with ZipFile(written := BytesIO(), "w") as archive:
        for path in paths:
            archive.write(path, path.relative_to(ROOT / "py"))
    return written.getvalue()
