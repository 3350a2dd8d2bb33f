"""Runs before Pyodide's own Python. It imports only what is built in: imports are the cost."""

import marshal
import sys
from _frozen_importlib import ModuleSpec

_PYC_HEADER = 16


class ArchiveImporter:
    """Imports from one of our uncompressed zips, read into memory once.

    zipimport is slow to list an archive, and opens it again for every import. So the build puts
    each file's start and size in front of the zip.
    """

    def __init__(self, archive: str) -> None:
        self._archive = archive
        with open(archive, "rb") as file:  # noqa: PTH123
            self._files = marshal.loads(marshal.load(file))
            self._bytes = file.read()

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
            if file in self._files:
                spec = ModuleSpec(name, self, origin=f"{self._archive}/{file}")  # type: ignore[arg-type]
                spec.has_location = True
                if file != f"{stem}.pyc":
                    spec.submodule_search_locations = [f"{self._archive}/{stem}"]
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        pass

    def exec_module(self, module: object) -> None:
        namespace = vars(module)
        exec(marshal.loads(self.get_data(namespace["__file__"])[_PYC_HEADER:]), namespace)

    def get_data(self, path: str) -> bytes:
        start, size = self._files[path.removeprefix(f"{self._archive}/")]
        return self._bytes[start : start + size]


def import_from(archive: str) -> None:
    # After the built-in and frozen modules, and before the search of `sys.path`.
    sys.meta_path.insert(2, ArchiveImporter(archive))


import_from(sys.path[0])
