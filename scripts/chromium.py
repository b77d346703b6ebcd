"""Finds or installs the browser for the tests."""

import os
import shutil
import subprocess
import sys

from debian import from_debian
from playwright.sync_api import sync_playwright

from parley.printing.pdf import BROWSERS

MISSING = "NO BROWSER TEST RAN: Chromium could not be found or installed. Set PARLEY_CHROMIUM to its path."


def find() -> str | None:
    if chosen := os.environ.get("PARLEY_CHROMIUM"):
        return shutil.which(chosen)
    if found := next(filter(None, map(shutil.which, BROWSERS)), None):
        return found
    with sync_playwright() as playwright:
        return shutil.which(playwright.chromium.executable_path)


def install() -> str | None:
    if "PARLEY_CHROMIUM" in os.environ:
        return None
    print("Installing Chromium for the browser tests.", flush=True)
    from_debian("chromium-headless-shell")
    if find() is None:
        from_debian("chromium")
    if find() is None:
        subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    return find()
