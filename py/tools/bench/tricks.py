"""What each trick saves at the start: the app is built again without it, and the two take turns."""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.bench.setup import SITES, Bench
from tools.bench.start_up import interleaved, middle
from tools.build import build_site, in_pyodide
from tools.build.runtime import PYODIDE, STAND_INS, build_runtime, compiled_at_once, pack

_LEAST_SAVING = 3
# Two starts differ by some 15% by chance, so it takes this many to tell 7% from 3%.
_STARTS = 61
_UNDOINGS = {
    "importer": (
        "sys.meta_path.insert(2, ArchiveImporter(archive))",
        'sys.meta_path.insert(2, ArchiveImporter(archive)) if "lab" in archive '
        # The codecs are in more than one archive, and zipimport must be told so.
        "else (sys.path.insert(0, archive), "
        'sys.modules["encodings"].__path__.append(f"{archive}/encodings"))',
    ),
}


def savings(bench: Bench) -> None:
    """A stand-in may need those before it, so they are taken away from the last, and stay away."""
    against, gone = dict.fromkeys([*_UNDOINGS, "no linking", "script cache"], "app"), list[str]()
    _build_with_linking("no linking")
    _build_without_script_cache("script cache")
    for trick, undoing in _UNDOINGS.items():
        _build(trick, [], undoing)
    before = "app"
    for trick, files in reversed(in_pyodide.STAND_INS.items()):
        gone += files.values()
        _build(trick, gone)
        against[trick], before = before, trick

    copies = ["app", *against]
    for copy in copies:
        bench.open_app(copy).close()
    visits = dict(zip(copies, interleaved(bench, *copies, starts=_STARTS), strict=True))
    whole = middle(visits["app"], "engine-ready")
    bench.report.note(f"the whole start: {whole:.0f} ms")
    for trick, other in against.items():
        pairs = zip(visits[trick], visits[other], strict=True)
        saved = median(a["engine-ready"] - b["engine-ready"] for a, b in pairs)
        share = 100 * saved / whole
        bench.report.target(share >= _LEAST_SAVING, f"{trick} saves {saved:.0f} ms, {share:.0f}%")


def _build(name: str, without: list[str], undoing: tuple[str, str] | None = None) -> None:
    with TemporaryDirectory() as scratch:
        left_out = shutil.ignore_patterns(*without)
        stand_ins = shutil.copytree(STAND_INS, Path(scratch, "stand_ins"), ignore=left_out)
        if undoing:
            _replace_once(stand_ins / "sitecustomize.py", *undoing)
        build_site(SITES / name, runtime=pack(Path(scratch, "python"), stand_ins))


def _build_with_linking(name: str) -> None:
    with TemporaryDirectory() as scratch:
        runtime = shutil.copytree(build_runtime(), Path(scratch, "python"))
        script = compiled_at_once((PYODIDE / "pyodide.asm.mjs").read_text("utf-8"))
        (runtime / "pyodide.asm.js").write_text(script, "utf-8")
        shutil.copy(PYODIDE / "pyodide.asm.wasm", runtime)
        build_site(SITES / name, runtime=runtime)


def _build_without_script_cache(name: str) -> None:
    _replace_once(build_site(SITES / name) / "service-worker.js", 'endsWith(".js")', "length < 0")


def _replace_once(file: Path, old: str, new: str) -> None:
    before, after = file.read_text("utf-8").split(old)
    file.write_text(before + new + after, "utf-8")
