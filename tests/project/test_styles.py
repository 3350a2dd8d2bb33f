"""The styles hold nothing left over, and take their colours from the tokens."""

import re

from tools import ROOT

WEB = ROOT / "web"
STYLES = {
    path: re.sub(r"/\*.*?\*/|url\(.*?\)|@import.*?;", "", path.read_text("utf-8"), flags=re.S)
    for path in WEB.rglob("*.css")
}
ALL_STYLES = "".join(STYLES.values())
PAGE = "".join(p.read_text("utf-8") for kind in ("*.js", "*.html") for p in WEB.rglob(kind))


def test_every_class_and_id_that_is_styled_is_in_the_page():
    selectors = " ".join(re.findall(r"([^{};]*)\{", ALL_STYLES))
    styled = set(re.findall(r"[.#]([a-z][\w-]*)", selectors))
    made_by_the_editor = {name for name in styled if name.startswith(("cm-", "tok-"))}
    assert len(styled) > 100
    assert styled - made_by_the_editor - set(re.findall(r"[\w-]+", PAGE)) == set()


def test_every_token_is_used():
    defined = set(re.findall(r"(--[\w-]+):", ALL_STYLES))
    assert defined - set(re.findall(r"var\(\s*(--[\w-]+)", ALL_STYLES + PAGE)) == set()


def test_no_feature_has_a_colour_of_its_own():
    """Paper is always black on white."""
    for path, styles in STYLES.items():
        if "features" in path.parts and path.name != "paper.css":
            assert not re.findall(r":[^;{]*(#[0-9a-f]{3,8}\b|rgb\()[^;{]*;", styles), path


def test_styles_that_are_fetched_late_leave_every_other_screen_alone():
    """A rule there may not be for a bare class that the rest of the page styles too."""
    late = [WEB / "js/features/lab", WEB / "js/features/classroom"]
    # languages.css turns parts of every screen round, theirs included.
    early = [STYLES[p] for p in STYLES if p.parent not in late and p.name != "languages.css"]
    selectors = re.findall(r"([^{};]*)\{", "".join(early))
    used = set(re.findall(r"\.([a-z][\w-]*)", " ".join(selectors))) - {path.name for path in late}
    on_screen = "".join(STYLES[p].partition("@media print")[0] for p in STYLES if p.parent in late)
    on_screen = re.sub(r":is\([^()]*\)", ":is", on_screen)
    alone = set(re.findall(r"(?:^|[,{}])\s*\.([a-z][\w-]*)\s*(?=[,{])", on_screen))
    assert len(alone) > 30
    assert alone & used == set()
