import fcntl
import os
from uuid import uuid4

import pytest

from tools.build import SITE, build_site

pytest_plugins = ["support.browsers"]


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also test Firefox and WebKit")
    parser.addoption("--accept-screens", action="store_true", help="rewrite the screens' snapshots")


def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "test_other_browsers.py" and not config.getoption("all_browsers"):
        return True
    return None


def pytest_collection_modifyitems(items):
    """The long ones go first, so that no worker is left with one at the end."""
    items.sort(key=lambda item: not item.get_closest_marker("long"))


@pytest.fixture(scope="session")
def site():
    """Built when a test first needs it, by whichever of the parallel workers gets here first."""
    this_run = os.environ.get("PYTEST_XDIST_TESTRUNUID", uuid4().hex)
    SITE.parent.mkdir(exist_ok=True)
    with SITE.with_suffix(".built-for").open("a+") as built_for:
        fcntl.flock(built_for, fcntl.LOCK_EX)
        built_for.seek(0)
        if built_for.read() != this_run:
            build_site()
            built_for.truncate(0)
            built_for.write(this_run)
    return SITE
