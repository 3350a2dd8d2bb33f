"""Build the static site."""

import json
import re
import shutil
from pathlib import Path

from codebreaker.text.catalogue import template
from codebreaker.text.page import WITHOUT_THE_PAGE
from tools import ROOT
from tools.build.page import render_page
from tools.build.runtime import build_runtime, compact
from tools.build.stamps import CACHE_PREFIX, stamp, version_of

SITE = ROOT / "build/site"
QR_LIBRARY = ROOT / "node_modules/uqr"
STYLE_SHEETS = ("base", "board", "screen", "coach", "thinking", "panels")


def build_site(site: Path = SITE, web: Path = ROOT / "web") -> Path:
    """Write the site afresh. `site` belongs to the build: all that is in it is replaced."""
    runtime = build_runtime()
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(web, site, ignore=shutil.ignore_patterns("*.html", "*.css", "*.d.ts"))
    # One request in place of several: each holds up the first paint.
    sheets = [(web / f"css/{name}.css").read_bytes() for name in STYLE_SHEETS]
    (site / "css/style.css").write_bytes(b"\n".join(sheets))
    compact(site)
    shutil.copytree(runtime, site / "python")
    (site / "manifest.json").write_text(_filled("manifest.json"), "utf-8", newline="\n")
    (site / "js/vendor").mkdir(exist_ok=True)
    shutil.copyfile(QR_LIBRARY / "dist/index.mjs", site / "js/vendor/uqr.js")
    shutil.copyfile(QR_LIBRARY / "LICENSE", site / "licences/uqr.txt")
    shutil.copyfile(ROOT / "LICENSE", site / "licences/code-breaker.txt")

    # Screenshots are only for the install dialog, which needs a connection anyway.
    paths = sorted(p for p in site.rglob("*") if p.is_file() and p.parent.name != "screenshots")
    stamps = [stamp(site, path) for path in paths]
    version = version_of(web, stamps)
    (site / "index.html").write_text(render_page(web, stamps, version), "utf-8", newline="\n")
    stamps.append(stamp(site, site / "index.html"))

    worker = _filled("service-worker.js", version=version, cache=CACHE_PREFIX)
    worker = worker.replace("[/* files */]", json.dumps(stamps, indent=1))
    (site / "service-worker.js").write_text(worker, "utf-8", newline="\n")
    return site


def _filled(name: str, **values: str) -> str:
    """A top-level file, with each string `"/* key */"` replaced by its value or its message."""
    values |= {key: template(message) for key, message in WITHOUT_THE_PAGE.items()}
    source = (ROOT / name).read_text("utf-8")
    return re.sub(r'"/\* (\w+) \*/"', lambda found: json.dumps(values[found[1]]), source)
