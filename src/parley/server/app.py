"""Puts the routes together, and gives every failure the same shape."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

from parley.engine.errors import ParleyError
from parley.rooms.refusal import Code, Refusal
from parley.server import metrics
from parley.server.context import Services
from parley.server.http import (
    class_routes,
    client_routes,
    content_routes,
    device_routes,
    owner_routes,
    print_routes,
    public_routes,
    review_routes,
)
from parley.server.http.bodies import BROKEN_LINK, answer
from parley.server.http.pages import add_pages
from parley.server.sockets import routes
from parley.server.workshop import lobby_routes
from parley.server.workshop import routes as workshop_routes

STATUS: dict[Code, int] = {
    "bad_request": 400,
    "bad_token": 401,
    "forbidden": 403,
    "not_found": 404,
    "wrong_moment": 409,
    "table_full": 409,
    "stale_prompt": 409,
    "too_large": 413,
    "illegal_action": 422,
    "too_fast": 429,
    "rules_failed": 500,
    "storage_failed": 503,
    "bots_failed": 503,
}
_HEADERS: dict[Code, dict[str, str]] = {
    "bad_token": {"WWW-Authenticate": "Bearer"},
    "too_fast": {"Retry-After": "1"},
}
_FOR_MONITORS = ("/healthz", "/metrics")
"""These answer outside the server's path too, since monitors ask its own port."""


async def _problem(request: Request, error: Exception) -> Response:
    # Only Parley's own pages ask under /client, and they show the message to whoever is there.
    is_for_screen = request.scope["path"].removeprefix(request.app.root_path).startswith("/client/")
    message = error.for_screen() if is_for_screen and isinstance(error, ParleyError) else str(error)
    match error:
        case Refusal():
            metrics.refusals.labels(error.code).inc()
            return answer(
                public_routes.Problem(error.code, message), STATUS[error.code], _HEADERS.get(error.code)
            )
        case HTTPException(status_code=404):
            return answer(public_routes.Problem("not_found", "There is nothing at this address."), 404)
        case HTTPException():
            return answer(
                public_routes.Problem("bad_request", f"{error.detail}."),
                error.status_code,
                dict(error.headers or {}),
            )
        case RequestValidationError():
            fault = error.errors()[0]
            message = BROKEN_LINK if is_for_screen else f"{fault['loc'][-1]}: {fault['msg']}."
    return answer(public_routes.Problem("bad_request", message), 400)


class Parley(FastAPI):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        root = self.root_path
        if root and "path" in scope and not scope["path"].startswith(f"{root}/"):
            if scope["path"] != root and scope["path"] not in _FOR_MONITORS:
                return await self._refuse_outside_root(scope, receive, send)
            scope = {**scope, "path": f"{root}/" if scope["path"] == root else root + scope["path"]}
        # Sockets skip the middleware, which does nothing for them and would wrap each of their messages.
        if scope["type"] == "websocket":
            return await routes.router({**scope, "app": self, "root_path": root}, receive, send)
        return await super().__call__(scope, receive, send)

    async def _refuse_outside_root(self, scope: Scope, receive: Receive, send: Send) -> None:
        words = f"Parley is under {self.root_path}/. A proxy must pass that path on unchanged."
        refusal = answer(public_routes.Problem("not_found", words), 404)
        await (WebSocketClose() if scope["type"] == "websocket" else refusal)(scope, receive, send)

    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        description.setdefault("components", {}).setdefault("schemas", {}).update(public_routes.schemas())
        description["components"]["securitySchemes"] = {"HTTPBearer": {"type": "http", "scheme": "bearer"}}
        return description


@asynccontextmanager
async def _running(app: FastAPI) -> AsyncIterator[None]:
    async with app.state.services.registry.running(), workshop_routes.running(app):
        yield


def create_app(services: Services) -> FastAPI:
    app = Parley(
        title="Parley",
        summary="Create a table, join it and play, without a browser.",
        version=version("parley-tabletop"),
        root_path=services.reach.root,
        docs_url=None,  # FastAPI's own page loads its scripts from another host
        redoc_url=None,
        lifespan=_running,
    )
    app.state.services = services
    for router in (
        public_routes.router,
        client_routes.router,
        device_routes.router,
        owner_routes.router,
        class_routes.router,
        content_routes.router,
        print_routes.router,
        review_routes.router,
        lobby_routes.router,
        workshop_routes.router,
    ):
        app.include_router(router)
    add_pages(app)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    for kind in (ParleyError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _problem)
    return app
