"""One small interface to a page in any of the three browser engines."""

import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from scripts import webkit
from tests.support.server import eventually

# MiniBrowser's toolbar would otherwise keep its window wider than a phone.
_NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border: 0 }"
_NOTE_FAULTS = """() => {
    window.faults = [];
    addEventListener('error', event => faults.push(event.message));
    addEventListener('unhandledrejection', event => faults.push(String(event.reason)));
    addEventListener('securitypolicyviolation', event => faults.push(event.violatedDirective));
}"""


class PlaywrightScreen:
    def __init__(self, page):
        self._page = page

    def goto(self, url):
        self._page.goto(url, wait_until="domcontentloaded")

    def evaluate(self, function, argument=None):
        return self._page.evaluate(function, argument)

    def tap(self, x, y):
        self._page.touchscreen.tap(x, y)

    def type(self, text):
        self._page.keyboard.type(text)

    def press(self, key):
        self._page.keyboard.press(key)

    def screenshot(self, path):
        self._page.screenshot(path=path)


class SeleniumScreen:
    def __init__(self, driver, display=None):
        self._driver, self._display = driver, display

    def resize(self, size):
        """Sets the size of the page, without the browser's own bars."""

        def inner():
            return tuple(self.evaluate("() => [innerWidth, innerHeight]"))

        width, height = size
        self._driver.set_window_size(width, height + 100)
        bars = height + 100 - eventually(lambda: inner()[0] == width and inner()[1])
        self._driver.set_window_size(width, height + bars)
        eventually(lambda: inner() == size)

    def goto(self, url):
        self._driver.get(url)
        self.evaluate(_NOTE_FAULTS)

    def evaluate(self, function, argument=None):
        return self._driver.execute_script(f"return ({function})(arguments[0])", argument)

    def tap(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, text):
        self._driver.switch_to.active_element.send_keys(text)

    def screenshot(self, path):
        if self._display is None:
            self._driver.save_screenshot(str(path))
            return
        # WebKit's driver sometimes never answers a request for a screenshot, so the display is read instead.
        self.evaluate("() => new Promise(drawn => setTimeout(drawn, 400))")
        width, height = self.evaluate("() => [innerWidth, innerHeight]")
        window = self._driver.get_window_rect()
        left, bottom = window["x"], window["y"] + window["height"]
        ImageGrab.grab((left, bottom - height, left + width, bottom), xdisplay=self._display).save(path)


@contextmanager
def _display():
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", "2000x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as server:
        os.close(writing)
        try:
            with os.fdopen(reading) as announcement:
                number = announcement.readline().strip()
            yield f":{number}"
        finally:
            server.terminate()


@contextmanager
def webkit_screen(size, motion="reduce"):
    """A browser of its own, with its own storage."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = webkit.find() or pytest.skip(webkit.MISSING)
    options.add_argument("--automation")
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        (home / "gtk-3.0").mkdir()
        (home / "gtk-3.0" / "gtk.css").write_text(_NARROW_TOOLBAR)
        (home / "gtk-3.0" / "settings.ini").write_text(
            f"[Settings]\ngtk-enable-animations={int(motion != 'reduce')}"
        )
        environment = {
            **os.environ,
            **dict.fromkeys(["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"], str(home)),
            "DISPLAY": stack.enter_context(_display()),
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        screen = SeleniumScreen(
            stack.enter_context(webdriver.WebKitGTK(options, service)), environment["DISPLAY"]
        )
        screen.resize(size)
        yield screen


@contextmanager
def firefox_screen(size, motion="reduce"):
    """Needs `geckodriver` and Firefox on the path. Its window goes no narrower than 500 px."""
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", int(motion == "reduce"))
    options.set_preference("devtools.jsonview.enabled", False)  # Its viewer allows no scripts.
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        screen = SeleniumScreen(driver)
        screen.resize((max(500, size[0]), size[1]))
        yield screen
