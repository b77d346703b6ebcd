"""Lays a copy of a Chromium page out in WebKit, and compares the size of every box."""

import functools
import os
import threading
from contextlib import ExitStack
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from PIL import Image

from parley.server.http.pages import CLIENT
from scripts import webkit
from tests.support.engines import webkit_screen

# Engines differ a little in text and in form controls, so that a line or two may wrap differently.
# Each also shares a table's width out among its columns in its own way, so only whole tables are compared.
SLACK_PX, SLACK_SHARE = 48, 0.25

_BOXES = """page => [...(page.getElementById('app') ?? page.body)
    .querySelectorAll(':not(svg *, select, option, tr, tr > *, details:not([open]) *)')]"""
_COPY = f"""() => ({{
    markup: new XMLSerializer().serializeToString(document.getElementById('app') ?? document.body),
    links: [...document.querySelectorAll('link[rel=stylesheet]')].map(link => new URL(link.href).pathname),
    styles: [...document.querySelectorAll('head style')].map(style => style.textContent).join(''),
    size: [innerWidth, innerHeight],
    boxes: ({_BOXES})(document).map(box => [box.clientWidth, box.clientHeight]),
}})"""
# XML keeps the tree as it is, where the HTML parser would add and close elements.
_LAY_OUT = f"""async ({{markup, links, styles, size}}) => {{
    const frame = document.querySelector('iframe'), page = frame.contentDocument;
    frame.style = `width: ${{size[0]}}px; height: ${{size[1]}}px`;
    page.querySelector('style').textContent = `* {{ scrollbar-width: none }} ${{styles}}`;
    for (const link of page.querySelectorAll('link')) if (!links.includes(link.id)) link.remove();
    for (const href of links.filter(each => !page.getElementById(each))) {{
        const link = Object.assign(page.createElement('link'), {{rel: 'stylesheet', href, id: href}});
        await new Promise(loaded => {{ link.onload = loaded; page.head.append(link); }});
    }}
    const parsed = new DOMParser().parseFromString(markup, 'application/xhtml+xml');
    const copy = page.importNode(parsed.documentElement, true);
    page.body.replaceChildren(...(copy.localName === 'body' ? copy.childNodes : [copy]));
    for (const dialog of page.querySelectorAll('dialog[open]')) {{ dialog.open = false; dialog.showModal(); }}
    // WebKit may call its fonts ready before it has begun to load them, so each is asked for.
    await Promise.allSettled([...page.fonts].map(face => face.load()));
    await Promise.allSettled([...page.images].map(image => image.decode()));
    return ({_BOXES})(page).map(box => [
        box.clientWidth, box.clientHeight,
        [box.parentElement, box].map(each => [each.localName, ...each.classList].join('.')).join(' > '),
    ]);
}}"""
_PAGES = {
    "/": b"<!doctype html><body style='margin: 0'><iframe src='/frame' frameborder='0'></iframe>",
    "/frame": b"<!doctype html><html lang='en'><style></style><body>",
}


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path not in _PAGES:
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        return self.wfile.write(_PAGES[self.path])

    def log_message(self, *_):
        pass


class SecondEngine:
    """Started when first needed, and shared by the tests that follow."""

    def __init__(self):
        self._stack, self._screen = ExitStack(), None

    def _running(self):
        if self._screen is None:
            files = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_Files, directory=CLIENT))
            self._stack.enter_context(files)
            threading.Thread(target=files.serve_forever, daemon=True).start()
            self._stack.callback(files.shutdown)
            self._screen = self._stack.enter_context(
                webkit_screen((1920, 1080) if "PARLEY_SCREENSHOTS" in os.environ else (500, 300))
            )
            self._screen.goto(f"http://127.0.0.1:{files.server_port}/")
        return self._screen

    def stop(self):
        self._screen = None
        self._stack.close()

    def differences(self, page, name):
        """Describes each box whose size in WebKit is far from its size in this Chromium page."""
        if not webkit.find():  # The tests that play in WebKit report that.
            return []
        copy, screen = page.evaluate(_COPY), self._running()
        boxes = screen.evaluate(_LAY_OUT, copy)
        if folder := os.environ.get("PARLEY_SCREENSHOTS"):
            screen.screenshot(path := Path(folder) / f"{name}.webkit.png")
            Image.open(path).crop((0, 0, *copy["size"])).save(path)
        # Left in place, its animations would keep the processor busy.
        screen.evaluate("() => document.querySelector('iframe').contentDocument.body.replaceChildren()")
        return [
            f"{label} is {ours} in Chromium and {theirs} in WebKit"
            for ours, (*theirs, label) in zip(copy["boxes"], boxes, strict=True)
            if any(
                abs(a - b) > max(SLACK_PX, SLACK_SHARE * min(a, b)) for a, b in zip(ours, theirs, strict=True)
            )
        ]


second_engine = SecondEngine()
