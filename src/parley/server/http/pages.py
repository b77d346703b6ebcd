"""Serves the built client. Loading a page never changes anything."""

import mimetypes
import re
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from parley.engine.errors import ParleyError

CLIENT = Path(__file__).parents[1] / "client"

_CLIENT_PATHS = (
    "/",
    "/learn/{game}",
    "/learn/{game}/{edition}",
    "/owner",
    "/past",
    "/replay",
    "/variant",
    "/workshop",
    "/workshop/{page:path}",
    "/t/{code}",
    "/t/{code}/screen",
    "/t/{code}/replay/{number}",
    "/t/{code}/review/{number}",
    "/c/{code}",
    "/c/{code}/{page}",
)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    "media-src data:; connect-src 'self'{sockets}; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_PLAIN_HOST = re.compile(r"[a-zA-Z0-9.-]+(:\d+)?")


class _Assets(StaticFiles):
    """Their names change with their contents, so a browser need never ask for one twice."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response


def _page(name: str, request: Request) -> Response:
    # Older Safari does not count a page's own sockets as 'self', so they are named.
    reach = request.app.state.services.reach
    public = reach.public_origin.partition("://")[2]
    hosts = filter(_PLAIN_HOST.fullmatch, dict.fromkeys([request.headers.get("host", ""), public]))
    headers = {
        "Cache-Control": "no-cache",
        "Content-Security-Policy": _POLICY.format(
            sockets="".join(f" ws://{host} wss://{host}" for host in hosts)
        ),
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    # The build links to assets as if every page lay in the root, and does not know the server's path.
    page = (CLIENT / name).read_text("utf-8").replace('"./assets/', f'"{reach.root}/assets/')
    return HTMLResponse(page.replace("<html", f'<html data-root="{reach.root}"', 1), headers=headers)


async def _client_page(request: Request) -> Response:
    return _page("index.html", request)


async def _api_page(request: Request) -> Response:
    return _page("api.html", request)


async def _print_page(request: Request) -> Response:
    return _page("print.html", request)


def add_pages(app: FastAPI) -> None:
    if not (CLIENT / "index.html").is_file():
        raise ParleyError("This copy of Parley lacks its browser client. Install it again.")
    # Windows takes these from its registry, where they are often wrong, and browsers then refuse the files.
    for suffix, media_type in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(media_type, suffix)
    for path in _CLIENT_PATHS:
        app.add_api_route(path, _client_page, methods=["GET", "HEAD"], include_in_schema=False)
    app.add_api_route("/docs", _api_page, include_in_schema=False)
    app.add_api_route("/print", _print_page, include_in_schema=False)
    app.mount("/assets", _Assets(directory=CLIENT / "assets"))
