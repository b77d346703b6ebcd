"""Serves the built client. Loading a page never changes anything."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

from parley.engine.errors import ParleyError

CLIENT = Path(__file__).parent / "client"

_CLIENT_PATHS = (
    "/",
    "/owner",
    "/replay",
    "/variant",
    "/t/{code}",
    "/t/{code}/screen",
    "/t/{code}/replay/{number}",
    "/c/{code}",
    "/c/{code}/{page}",
)
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": (
        "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' data:; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


async def _client_page() -> Response:
    return FileResponse(CLIENT / "index.html", headers=_HEADERS)


async def _api_page() -> Response:
    return FileResponse(CLIENT / "api.html", headers=_HEADERS)


def add_pages(app: FastAPI) -> None:
    if not (CLIENT / "index.html").is_file():
        raise ParleyError("This copy of Parley lacks its browser client. Install it again.")
    # Windows takes these from its registry, where they are often wrong, and browsers then refuse the files.
    for suffix, media_type in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(media_type, suffix)
    for path in _CLIENT_PATHS:
        app.add_api_route(path, _client_page, methods=["GET", "HEAD"], include_in_schema=False)
    app.add_api_route("/docs", _api_page, include_in_schema=False)
    app.mount("/assets", GZipMiddleware(StaticFiles(directory=CLIENT / "assets"), compresslevel=5))
