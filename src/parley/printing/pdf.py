"""Has an installed browser turn the print page into a PDF."""

import html
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import msgspec
from msgspec import Struct

from parley.engine.errors import ParleyError

TIMEOUT_SECONDS = 180

BROWSERS = (
    "chromium-headless-shell",  # This is the quickest, since it draws no window.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-pdf-header-footer",
    "--virtual-time-budget=30000",  # This waits until the page has laid itself out.
    "--dump-dom",
)
_USE_HTML = "Or name a file that ends in .html, and print that from any browser."


class LayoutReport(Struct, frozen=True):
    """Holds the page count, and the names of the pieces whose text does not fit."""

    pages: int
    too_long: list[str]


def find_browser() -> str:
    if chosen := os.environ.get("PARLEY_CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise ParleyError(f"PARLEY_CHROMIUM names {chosen}, which is not a program. Correct it. {_USE_HTML}")
    if found := next(filter(None, map(shutil.which, BROWSERS)), None):
        return found
    raise ParleyError(
        f"A PDF needs Chromium, Chrome or Edge. Install one, or set PARLEY_CHROMIUM to its path. {_USE_HTML}"
    )


def make_pdf(page: str) -> tuple[bytes, LayoutReport]:
    browser = find_browser()
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium's sandbox refuses to start as root.
    # Ubuntu's Chromium is a snap, which cannot see the usual temporary folder.
    parent = Path.home() if _is_snap(browser) else None
    with tempfile.TemporaryDirectory(prefix="parley-", dir=parent, ignore_cleanup_errors=True) as name:
        source, pdf, profile = (Path(name, each) for each in ("sheets.html", "sheets.pdf", "profile"))
        source.write_text(page, "utf-8")
        flags = [*_FLAGS, *["--no-sandbox"] * is_root, f"--user-data-dir={profile}", f"--print-to-pdf={pdf}"]
        shown = _run([browser, *flags, source.as_uri()])
        proof = re.search(r'<html[^>]* data-proof="([^"]*)"', shown)
        if proof is None or not pdf.is_file():
            raise ParleyError(f"{browser} made no PDF. Set PARLEY_CHROMIUM to another browser. {_USE_HTML}")
        return pdf.read_bytes(), msgspec.json.decode(html.unescape(proof[1]), type=LayoutReport)


def _is_snap(browser: str) -> bool:
    return Path(browser).name.startswith("chromium") and Path("/snap/bin/chromium").exists()


def _run(command: list[str]) -> str:
    try:
        finished = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise ParleyError(
            f"{command[0]} took over {TIMEOUT_SECONDS} seconds. Try again. {_USE_HTML}"
        ) from None
    except OSError as error:
        raise ParleyError(f"Cannot start {command[0]} ({error.strerror}). Check it. {_USE_HTML}") from None
    return finished.stdout.decode("utf-8", "replace")
