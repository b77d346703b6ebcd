"""The WebSocket routes: greet, find the room, and hand over to a connection."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect
from starlette.routing import Router, WebSocketRoute
from starlette.types import Receive, Scope, Send

from parley.engine.errors import ParleyError
from parley.rooms.refusal import Refusal
from parley.rooms.tokens import key_of
from parley.server import metrics
from parley.server.context import RequestContext
from parley.server.limits import MAX_FOLLOWERS, MAX_SOCKETS
from parley.server.rooms.room import Room
from parley.server.sockets import messages
from parley.server.sockets.class_connection import ClassConnection
from parley.server.sockets.connection import Connection, Device, refusing
from parley.server.sockets.frames import Channel
from parley.server.sockets.table_connection import TableConnection

HELLO_SECONDS = 30
GOODBYE_SECONDS = 2


def _require_our_page(socket: WebSocket, context: RequestContext) -> None:
    """Browsers let any site open a socket to any address, and say which site did. Scripts say nothing."""
    origin, host = socket.headers.get("origin"), socket.headers.get("host")
    ours = f"http://{host}", f"https://{host}", context.services.reach.public_origin
    if origin is not None and _plain(origin) not in map(_plain, filter(None, ours)):
        raise Refusal(
            "forbidden",
            "This page is not at the server's own address. Behind a proxy, the server needs --public-url.",
        )


def _plain(origin: str) -> str:
    return origin.lower().removesuffix(":443" if origin.startswith("https") else ":80")


async def _serve_socket(
    socket: WebSocket,
    channel: Channel,
    find: Callable[[RequestContext, str, list[str]], Awaitable[Room[Any]]],
    kind: type[Connection[Any]],
) -> None:
    context = RequestContext(socket)
    context.limits.open_sockets += 1
    try:
        await socket.accept()
        context.count_as_stranger()
        async with asyncio.timeout(HELLO_SECONDS):
            hello = await channel.receive()
        _require_our_page(socket, context)
        if not isinstance(hello, messages.Hello):
            raise Refusal("bad_request", "The first message must be a hello.")
        keys = [key_of(token) for token in hello.tokens]
        room = await find(context, socket.path_params["code"], keys)
        is_crowded = len(room.presence.followers) >= MAX_FOLLOWERS and not room.state.knows_any(keys)
        if is_crowded or context.limits.open_sockets > MAX_SOCKETS:
            raise Refusal("table_full", "Too many devices are connected. Try again later.")
        device = Device(channel, keys, context.address, context.network, hello.console)
        with metrics.sockets.track_inprogress():
            await kind(device, context.limits, room).serve()
    except ParleyError as error:
        with suppress(WebSocketDisconnect, TimeoutError):
            async with asyncio.timeout(GOODBYE_SECONDS):
                await channel.send([refusing(None, error)])
                await channel.close()
    except (WebSocketDisconnect, TimeoutError):
        pass
    finally:
        context.limits.open_sockets -= 1


@dataclass(frozen=True)
class _SocketApp:
    """A route's bare ASGI app. Starlette would wrap a function, and the wrapper runs for every message."""

    find: Callable[[RequestContext, str, list[str]], Awaitable[Room[Any]]]
    kind: type[Connection[Any]]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await _serve_socket(WebSocket(scope, receive, send), Channel(receive, send), self.find, self.kind)


router = Router(
    [
        WebSocketRoute("/client/tables/{code}/socket", _SocketApp(RequestContext.table, TableConnection)),
        WebSocketRoute(
            "/client/classes/{code}/socket", _SocketApp(RequestContext.classroom, ClassConnection)
        ),
    ]
)
