from tests.browser.conftest import browser, devices

__all__ = ["browser", "devices"]
