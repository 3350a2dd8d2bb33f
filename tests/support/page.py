from tools import ROOT
from tools.build.bundles import Bundled
from tools.build.page import render_help, render_page
from tools.build.stamps import stamp
from tools.languages import ENGLISH


def rendered_again(site):
    """The page as the engine would now write it, without its scripts."""
    stamps = [stamp(site, path) for path in site.rglob("*") if path.is_file()]
    inline = dict.fromkeys(("guard", "playing", "language", "frame"), "")
    return render_page(ROOT / "web", stamps, Bundled(inline, []), "") + render_help(
        ROOT / "web", ENGLISH
    )
