import gc

import pytest

from support.building import built_once
from tools.build import SITE, build_site

pytest_plugins = ["support.browsers"]


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also test Firefox and WebKit")
    parser.addoption("--quick", action="store_true", help="leave out browsers and the long tests")
    parser.addoption("--accept-screens", action="store_true", help="rewrite the screens' snapshots")


def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "test_other_browsers.py" and not config.getoption("all_browsers"):
        return True
    return None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        items[:] = filter(is_quick, items)
    # The long ones go first, so that no worker is left with one at the end.
    items.sort(key=lambda item: not item.get_closest_marker("long"))


def is_quick(item):
    uses_a_browser = {"site", "browser"} & set(item.fixturenames) or "browser" in item.path.name
    return not (item.get_closest_marker("long") or uses_a_browser)


def pytest_runtest_setup():
    """Each run in the lab collects garbage, and need not search what earlier tests have left."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def site():
    return built_once(SITE, build_site)
