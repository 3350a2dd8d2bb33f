"""Build the static site."""

import json
import re
import shutil
from pathlib import Path

from codebreaker.app.page_words import WITHOUT_THE_PAGE
from codebreaker.text.catalogue import template
from tools import ROOT
from tools.build.bundles import bundle
from tools.build.page import render_page, write_body, write_help, write_messages
from tools.build.runtime import build_runtime, stand_ins_source
from tools.build.stamps import CACHE_PREFIX, stamp, version_of
from tools.languages import ENGLISH, translated

SITE = ROOT / "build/site"


def build_site(site: Path = SITE, web: Path = ROOT / "web", runtime: Path | None = None) -> Path:
    """Write the site afresh. `site` belongs to the build: all that is in it is replaced."""
    runtime = runtime or build_runtime()
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(web, site, ignore=shutil.ignore_patterns("*.html", "css", "js"))
    bundled = bundle(web, site)
    shutil.copytree(runtime, site / "python")
    (site / "manifest.json").write_text(_filled("manifest.json"), "utf-8", newline="\n")
    shutil.copyfile(ROOT / "LICENSE", site / "licences/code-breaker.txt")
    (site / "licences/pyodide-changes.txt").write_text(stand_ins_source(), "utf-8", newline="\n")
    for language in (ENGLISH, *translated()):
        write_help(web, site, language)
    for language in translated():
        write_messages(site, language)

    paths = sorted(filter(_is_kept_offline, site.rglob("*")))
    stamps = [stamp(site, path) for path in paths]
    stamps += [write_body(web, site, stamps, bundled.inline, each) for each in translated()]
    version = version_of(web, stamps, bundled.inline)
    page = render_page(web, stamps, bundled, version)
    (site / "index.html").write_text(page, "utf-8", newline="\n")
    stamps.append(stamp(site, site / "index.html"))

    worker = _filled("service-worker.js", version=version, cache=CACHE_PREFIX)
    worker = worker.replace("[/* files */]", json.dumps(stamps, indent=1))
    (site / "service-worker.js").write_text(worker, "utf-8", newline="\n")
    return site


def _is_kept_offline(path: Path) -> bool:
    """Screenshots are for the install dialog, which needs a connection anyway."""
    return path.is_file() and path.parent.name != "screenshots" and path.suffix != ".map"


def _filled(name: str, **values: str) -> str:
    """A top-level file, with each string `"/* key */"` replaced by its value or its message."""
    values |= {key: template(message) for key, message in WITHOUT_THE_PAGE.items()}
    source = (ROOT / name).read_text("utf-8")
    return re.sub(r'"/\* (\w+) \*/"', lambda found: json.dumps(values[found[1]]), source)
