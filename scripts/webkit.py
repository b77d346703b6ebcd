"""Finds or installs WebKit, Safari's engine, for the tests. It runs on a virtual X display."""

import shutil
from pathlib import Path

from debian import from_debian

MISSING = (
    "NO WEBKIT TEST RAN, and no layout was compared with it. "
    "They need Linux with WebKitWebDriver, its MiniBrowser and Xvfb."
)


def find() -> str | None:
    """The path of its browser."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        return None
    patterns = "lib/*/webkit*gtk-*/MiniBrowser", "lib*/webkit*gtk-*/MiniBrowser"
    return next((str(path) for pattern in patterns for path in Path("/usr").glob(pattern)), None)


def install() -> str | None:
    print("Installing WebKit for the browser tests.", flush=True)
    from_debian("webkit2gtk-driver", "xvfb", "xauth", "dbus-x11")
    return find()
