"""Phones, tablets and televisions in real Chromium."""

import io
import os
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from scripts import chromium
from tests.support.layouts import second_engine

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"

PHONE, TABLET, LAPTOP, TV = (360, 640), (1024, 768), (1366, 768), (1920, 1080)
SIDEWAYS = PHONE[::-1]

# Not localhost, so that pages lack what plain-HTTP pages on a home network lack.
LAN_NAME = "parley.test"
FLAGS = [
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--ignore-certificate-errors",  # The tests' nginx signs its own.
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-audio-output",
    "--js-flags=--no-opt --no-maglev",  # A test's pages close before optimizing their code would pay.
]

# A board stays awake by playing a silent video, which would take a fifth of the processor time of its test.
_NO_VIDEO = "HTMLMediaElement.prototype.play = async () => {}"

expect.set_options(timeout=30_000)


def lan_url(server):
    return f"http://{LAN_NAME}:{server.port}"


class Browser:
    """Started when first needed, and shared by the tests that follow."""

    def __init__(self):
        self._stack, self._running = ExitStack(), None

    def running(self):
        if self._running is None:
            path = chromium.find() or pytest.skip(chromium.MISSING)
            playwright = self._stack.enter_context(sync_playwright())
            self._running = playwright.chromium.launch(executable_path=path, args=FLAGS)
        return self._running

    def stop(self):
        self._running = None
        self._stack.close()


class Devices:
    """Each device has its own storage. Any error in a page, or breach of its security policy, is noted."""

    def __init__(self, browser):
        self._browser, self._contexts = browser, []
        self.faults, self.plays_video = [], False

    def at_table(self, size, table, *seats, host=False, motion="reduce", origin=None):
        """A device that already holds those seats. With none, it is the shared screen."""
        kept = {"seats": " ".join(table.tokens[seat] for seat in seats), "host": host and table.host_token}
        storage = [
            {"name": f"parley.{table.code}.{name}", "value": value} for name, value in kept.items() if value
        ]
        origin = origin or lan_url(table.server)
        url = f"{origin}/t/{table.code}{'' if seats else '/screen'}"
        page = self.open(size, url, motion, {"origins": [{"origin": origin, "localStorage": storage}]})
        expect(page.locator(".table-page")).to_be_visible()
        return page

    def open(self, size, url, motion="reduce", storage=None):
        (width, height), is_phone = size, size in (PHONE, SIDEWAYS)
        context = self._browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=is_phone,
            is_mobile=is_phone,
            device_scale_factor=2 if is_phone and "PARLEY_SCREENSHOTS" in os.environ else 1,
            reduced_motion=motion,
            storage_state=storage,
        )
        self._contexts.append(context)
        if not self.plays_video:
            context.add_init_script(_NO_VIDEO)
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
        page.goto(url)
        return page

    def close(self):
        for context in self._contexts:
            context.close()


@contextmanager
def looking_away(*pages):
    """Spares the pages from drawing a long run of moves that the test does not look at."""
    for page in pages:
        page.goto("about:blank")
    yield
    for page in pages:
        page.go_back()
        expect(page.locator(".table-page")).to_be_visible()


def button(page, name, exact=True):
    return page.get_by_role("button", name=name, exact=exact)


def game_card(page, title):
    return page.get_by_role("article", name=title)


def play_alone(page, title):
    button(game_card(page, title), "Play alone").click()
    button(page, "Start").click()


def join(page, name, where=None):
    page.get_by_label("Your name").fill(name)
    if where:
        page.get_by_label("Where").select_option(label=where)
    button(page, "Join").click()
    expect(page.get_by_label("Your name")).to_have_count(0)


def scan(page):
    """Reads the QR code off the page's pixels, as a camera would."""
    picture = page.get_by_role("img", name="QR code").last.screenshot()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))
    return code.text


# A rule has one impact, and only the serious and the critical count here.
_VIOLATIONS = """() => {
    const lesser = axe._audit.rules.filter(rule => ['minor', 'moderate'].includes(rule.impact));
    const rules = Object.fromEntries(lesser.map(rule => [rule.id, {enabled: false}]));
    return axe.run({rules, resultTypes: ['violations']}).then(found => found.violations);
}"""
_OVERFLOWING = """() => [...document.querySelectorAll('html, .table-page, .stage, dialog')]
    .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.className || 'page')"""
_SMALL_TARGETS = """() => [...document.querySelectorAll('#app :is(button, select, .button)')]
    .filter(target => target.offsetWidth && Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map(target => target.outerHTML.slice(0, 120))"""
_SCROLLING = """() => [...document.querySelectorAll('html, .table-page, .stage')]
    .filter(box => box.scrollHeight > box.clientHeight + 1).map(box => box.className || 'page')"""


def review(page, name, must_fit=False):
    """Holds a screen to the house standards. PARLEY_SCREENSHOTS names a folder to keep its picture in."""
    page.evaluate("document.fonts.ready")
    if folder := os.environ.get("PARLEY_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    violations = page.evaluate(_VIOLATIONS)
    serious = [
        (violation["id"], [(node["target"], node["failureSummary"]) for node in violation["nodes"][:3]])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]
    assert not serious, f"{name}: {serious}"
    assert not page.evaluate(_OVERFLOWING), name
    assert not page.evaluate(_SMALL_TARGETS), name
    assert not (must_fit and page.evaluate(_SCROLLING)), name
    differences = second_engine.differences(page, name)
    assert not differences, f"{name}: {differences[:8]}"
