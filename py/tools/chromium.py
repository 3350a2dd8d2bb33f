"""Launch the Chromium on PATH, or else the one that Playwright installed."""

import shutil
import subprocess
import sys
from typing import Any

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


def launch_options(*, is_lean: bool = False) -> dict[str, Any]:
    """A lean browser has no windows to draw, so it is quicker, but cannot install an app."""
    names = ("chromium-headless-shell", *_NAMES) if is_lean else _NAMES
    path = next(filter(None, map(shutil.which, names)), None)
    return {"executable_path": path} if path else {"channel": "chromium"}


if __name__ == "__main__" and "executable_path" not in launch_options():
    install = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]
    if subprocess.run(install, check=False).returncode:
        sys.exit("The tests need Chromium: install it and put it on PATH.")
