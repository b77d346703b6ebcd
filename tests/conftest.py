import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from parley.engine import registry
from tests.support.cli import Shell
from tests.support.devices import Browser, Devices
from tests.support.layouts import second_engine
from tests.support.ordering import slow_ones_first
from tests.support.postgres import Postgres
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared between tests, so it must not be killed."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def plugin(monkeypatch):
    """Installs the games in fixtures/plugin, for this test only."""
    monkeypatch.syspath_prepend(Path(__file__).parent / "fixtures" / "plugin")
    registry._entry_points.cache_clear()
    yield
    registry._entry_points.cache_clear()


@pytest.fixture
def shell(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    return Shell(capsys)


_browser = Browser()


@pytest.fixture
def browser():
    return _browser.running()


@pytest.fixture
def devices(browser):
    opened = Devices(browser)
    yield opened
    opened.close()
    assert not opened.faults


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    try:
        return (yield)
    finally:
        # While Playwright runs, its event loop forbids asyncio.run.
        if nextitem is None or "browser" not in nextitem.fixturenames:
            _browser.stop()


@pytest.fixture(scope="session")
def postgres():
    """A test that stops it must start it again."""
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """An empty one."""
    if request.param == "sqlite":
        return tmp_path / "a folder, é & #?" / "parley.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Under CI a skip is a failure. {report.longrepr[-1]}"
    return report


def pytest_sessionfinish():
    second_engine.stop()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks each test by what its fixtures need, so that `scripts/test --quick` can leave it out."""
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        if "postgres" in item.fixturenames or parameters.get("database") == "postgresql":
            item.add_marker("postgres")
    if processes := os.environ.get("PYTEST_XDIST_WORKER_COUNT"):
        items[:] = slow_ones_first(items, int(processes))
