"""The files of Pyodide's that the build replaces or relies on, and the versions that it expects."""

import json
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

from codebreaker_cli.problem import Problem
from tools.build.in_pyodide import REPLACED

HASHES = Path(__file__).with_name("replaced.json")
_SCRIPTS = dict.fromkeys(("pyodide.mjs", "pyodide.asm.mjs"), "web/js/worker/python.js")


def require_known_versions(pyodide: Path) -> None:
    """Stops the build after an upgrade, and names what has to be read again."""
    ours = _SCRIPTS | {name: f"py/tools/build/stand_ins/{file}" for name, file in REPLACED.items()}
    known, changed = json.loads(HASHES.read_bytes()), []
    with ZipFile(pyodide / "python_stdlib.zip") as library:
        for name, our_file in ours.items():
            content = (pyodide / name).read_bytes() if name in _SCRIPTS else library.read(name)
            if (found := sha256(content).hexdigest()) != known.get(name):
                changed.append(f'Check {our_file} against {name}, then record "{name}": "{found}".')
    if changed:
        summary = f"Pyodide has changed files that the build relies on; {HASHES.name} lists them."
        raise Problem("\n".join([summary, *changed]))
