"""The site's scripts and styles, each bundled into a few files, and their libraries' licences."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from codebreaker.app.features import FEATURES
from tools import ROOT
from tools.build.runtime import HERE, run_step


class Bundled(NamedTuple):
    inline: dict[str, str]
    """The scripts that are written into the page itself, by name."""
    modules: list[str]
    """main.js, and the files that it needs before it can run."""


def bundle(web: Path, site: Path) -> Bundled:
    names = [feature.name for feature in FEATURES]
    made = json.loads(run_step("Bundling the page", "node", HERE / "bundle.mjs", web, site, *names))
    libraries = sorted(set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)/", str(made["sources"]))))
    notices = [
        f"{name}\n===\n{(ROOT / 'node_modules' / name / 'LICENSE').read_text('utf-8')}"
        for name in libraries
    ]
    (site / "licences/page.txt").write_text("\n\n".join(notices), "utf-8", newline="\n")
    return Bundled(made["inline"], made["modules"])
