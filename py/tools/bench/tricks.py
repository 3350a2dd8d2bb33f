"""What each trick saves at the start: the app is built again without it, and the two take turns."""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.bench.setup import SITES, Bench
from tools.bench.start_up import timed_visit
from tools.build import build_site, in_pyodide
from tools.build.runtime import STAND_INS, pack

_ROUNDS = 21
_LEAST_SAVING = 3
_UNDOINGS = {
    "importer": (
        "sys.meta_path.insert(2, ArchiveImporter(archive))",
        'sys.meta_path.insert(2, ArchiveImporter(archive)) if "lab" in archive '
        "else sys.path.insert(0, archive)",
    ),
    "paused collector": ("gc.disable()", ""),
}


def savings(bench: Bench) -> None:
    """A stand-in may need those before it, so they are taken away from the last, and stay away."""
    against, gone = dict.fromkeys(_UNDOINGS, "app"), list[str]()
    for trick, undoing in _UNDOINGS.items():
        _build(trick, [], undoing)
    before = "app"
    for trick, files in reversed(in_pyodide.STAND_INS.items()):
        gone += files.values()
        _build(trick, gone)
        against[trick], before = before, trick

    times: dict[str, list[float]] = {copy: [] for copy in ("app", *against)}
    for copy in times:
        bench.open_app(copy).close()
    for _round in range(_ROUNDS):
        for copy, visits in times.items():
            visits.append(timed_visit(bench, f"{bench.address}{copy}/")["engine-ready"])
    whole = median(times["app"])
    bench.report.note(f"the whole start: {whole:.0f} ms")
    for trick, other in against.items():
        saved = median(a - b for a, b in zip(times[trick], times[other], strict=True))
        share = 100 * saved / whole
        bench.report.target(share >= _LEAST_SAVING, f"{trick} saves {saved:.0f} ms, {share:.0f}%")


def _build(name: str, without: list[str], undoing: tuple[str, str] | None = None) -> None:
    with TemporaryDirectory() as scratch:
        left_out = shutil.ignore_patterns(*without)
        stand_ins = shutil.copytree(STAND_INS, Path(scratch, "stand_ins"), ignore=left_out)
        if undoing:
            file, (old, new) = stand_ins / "sitecustomize.py", undoing
            before, after = file.read_text("utf-8").split(old)
            file.write_text(before + new + after, "utf-8")
        build_site(SITES / name, runtime=pack(Path(scratch, "python"), stand_ins))
