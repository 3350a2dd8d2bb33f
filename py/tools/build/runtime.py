"""The site's `python/` folder: Pyodide, its standard library and the engine, as bytecode."""

import json
import os
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.wheel import WheelBuilder

from codebreaker_cli.problem import Problem
from tools import ROOT
from tools.build.in_pyodide import REPLACED
from tools.build.replaced import require_known_versions
from tools.build.stock import SWITCH, copy_pyodide, pack_stock

PYODIDE = ROOT / "node_modules/pyodide"
CACHE = ROOT / "build/cache"
HERE = Path(__file__).parent
STAND_INS = HERE / "stand_ins"


def build_runtime() -> Path:
    """The folder, rebuilt only when something that goes into it has changed."""
    _install_libraries()
    if os.environ.get(SWITCH):
        return pack_stock(PYODIDE, CACHE / "stock")
    require_known_versions(PYODIDE)
    runtime = CACHE / f"python-{_fingerprint()}"
    if runtime.exists():
        return runtime
    print("Compiling the engine in Pyodide…", file=sys.stderr)
    CACHE.mkdir(parents=True, exist_ok=True)
    for outdated in CACHE.glob("python-*"):
        shutil.rmtree(outdated)
    with TemporaryDirectory(dir=CACHE) as scratch:
        _pack(Path(scratch, "packed")).rename(runtime)
    return runtime


def _pack(folder: Path) -> Path:
    copy_pyodide(PYODIDE, folder, is_stock=False)
    with TemporaryDirectory() as scratch:
        wheels = Path(scratch)
        _download_micropip(wheels)
        _build_engine_wheel(wheels)
        run_step("Compiling the engine", "node", HERE / "pack.mjs", wheels, STAND_INS, folder)
    return folder


def stand_ins_source() -> str:
    """MPL-2.0 asks that whoever gets a changed file of Pyodide's can get its source too."""
    return "\n\n".join(
        f"{name}\n===\n{(STAND_INS / file).read_text('utf-8')}" for name, file in REPLACED.items()
    )


def _fingerprint() -> str:
    sources = [*(ROOT / "py/codebreaker").rglob("*"), *HERE.rglob("*"), ROOT / "package.json"]
    digest = sha256()
    for path in sorted(path for path in sources if path.suffix in (".py", ".json", ".mjs")):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def _install_libraries() -> None:
    npm = shutil.which("npm")
    if not npm or not shutil.which("node"):
        raise Problem("Building Code Breaker needs Node 20 or newer, from https://nodejs.org.")
    for name, wanted in json.loads((ROOT / "package.json").read_bytes())["dependencies"].items():
        installed = ROOT / "node_modules" / name / "package.json"
        if not installed.exists() or json.loads(installed.read_bytes())["version"] != wanted:
            run_step("Installing Pyodide", npm, "ci", "--omit=dev")


def _download_micropip(wheels: Path) -> None:
    run_step(
        "Downloading micropip",
        *(sys.executable, "-m", "pip", "download", "--python-version", "3.14", "--no-deps"),
        *("--only-binary=:all:", "--dest", wheels, "-r", ROOT / "requirements/micropip.txt"),
    )


def _build_engine_wheel(wheels: Path) -> None:
    config = {
        "project": {"name": "codebreaker-engine", "version": "0"},
        "tool": {"hatch": {"build": {"packages": ["py/codebreaker"]}}},
    }
    list(WheelBuilder(str(ROOT), config=config).build(directory=str(wheels)))


def run_step(doing: str, *command: str | Path) -> str:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise Problem(f"{doing} failed:\n{done.stderr.strip()}")
    return done.stdout
