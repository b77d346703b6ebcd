import pytest
from playwright.sync_api import sync_playwright

from scripts import chromium
from tests.support.devices import FLAGS, Devices


@pytest.fixture(scope="module")
def browser():
    # Not for the whole session: while it runs, Playwright's event loop forbids asyncio.run.
    path = chromium.find()
    if path is None:
        pytest.skip(chromium.MISSING)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def devices(browser):
    opened = Devices(browser)
    yield opened
    opened.close()
    assert not opened.faults
