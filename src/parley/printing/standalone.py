"""Combines the print page, its fonts and a printout into one HTML file."""

import re
from base64 import b64encode
from html import escape
from pathlib import Path

import msgspec

from parley.engine.errors import ParleyError
from parley.printing.printout import Printout

_MEDIA_TYPES = {".woff2": "font/woff2", ".svg": "image/svg+xml"}
_SECURITY_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; font-src data:; img-src data:"
)


def _read_linked_asset(client: Path, page: str, suffix: str) -> str:
    (path,) = re.findall(rf'"\./(assets/[^"]+\{suffix})"', page)
    return Path(client, path).read_text("utf-8")


def _embed_assets(client: Path, styles: str) -> str:
    def embedded(link: re.Match[str]) -> str:
        file = client / "assets" / link[1]
        # Other formats are fallbacks for browsers too old to run the page.
        data = file.read_bytes() if file.suffix in _MEDIA_TYPES else b""
        return f"url(data:{_MEDIA_TYPES.get(file.suffix, '')};base64,{b64encode(data).decode()})"

    return re.sub(r"url\(\./([^)]+)\)", embedded, styles)


def standalone_page(client: Path, printout: Printout, paper: str) -> str:
    """`client` is the folder of the built browser client."""
    try:
        page = (client / "print.html").read_text("utf-8")
        styles = _embed_assets(client, _read_linked_asset(client, page, ".css"))
        script = re.sub(
            r"<(/script|!--)", r"\\x3C\1", _read_linked_asset(client, page, ".js"), flags=re.IGNORECASE
        )
    except OSError:
        raise ParleyError("This copy of Parley lacks its browser client. Install it again.") from None
    data = msgspec.json.encode(printout).decode().replace("<", "\\u003c")
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_SECURITY_POLICY}">
<meta name="viewport" content="width=820">
<title>{escape(printout.about.title)}</title>
<style>{styles}</style>
</head>
<body>
<noscript>These pages need JavaScript.</noscript>
<div id="print"></div>
<script type="application/json" id="printout" data-paper="{paper}">{data}</script>
<script type="module">{script}</script>
</body>
</html>
"""
