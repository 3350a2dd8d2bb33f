import pytest

from tools.build import SITE, build_site


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also test Firefox and WebKit")
    parser.addoption("--accept-screens", action="store_true", help="rewrite the screens' snapshots")


def pytest_sessionstart(session):
    # Once, before any parallel worker starts.
    if not hasattr(session.config, "workerinput"):
        build_site()


def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "test_other_browsers.py" and not config.getoption("all_browsers"):
        return True
    return None


@pytest.fixture(scope="session")
def site():
    return SITE
