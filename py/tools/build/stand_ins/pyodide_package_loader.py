from site import getsitepackages


class Folder:
    """Pyodide calls `__str__` on these, and pathlib is slow to import."""

    def __init__(self, path: str) -> None:
        self.path = path

    def __str__(self) -> str:
        return self.path


SITE_PACKAGES = Folder(getsitepackages()[0])
DSO_DIR = Folder("/usr/lib")


def init_loaded_packages() -> None:
    pass
