"""The WebSocket routes: greet, find the room, and hand over to a connection."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import WebSocket
from starlette.routing import WebSocketRoute

from parley.engine.errors import ParleyError
from parley.server import messages, metrics
from parley.server.class_connection import ClassConnection
from parley.server.connection import Connection, Device, receive, refusing, send
from parley.server.context import Visit
from parley.server.limits import MAX_FOLLOWERS, MAX_SOCKETS
from parley.server.room import Room
from parley.server.table_connection import TableConnection
from parley.server.wire import IN_SCOPE, HungUp
from parley.tables.refusal import Refusal
from parley.tables.tokens import key_of

HELLO_SECONDS = 10


def _require_our_page(socket: WebSocket, visit: Visit) -> None:
    """Browsers let any site open a socket to any address, and say which site did. Scripts say nothing."""
    origin, host = socket.headers.get("origin"), socket.headers.get("host")
    ours = f"http://{host}", f"https://{host}", visit.services.reach.public_url or ""
    if origin is not None and _plain(origin) not in map(_plain, filter(None, ours)):
        raise Refusal(
            "forbidden",
            "This page is not at the server's own address. Behind a proxy, the server needs --public-url.",
        )


def _plain(origin: str) -> str:
    return origin.lower().removesuffix(":443" if origin.startswith("https") else ":80")


async def _converse(
    socket: WebSocket,
    find: Callable[[Visit, str, list[str]], Awaitable[Room[Any]]],
    kind: type[Connection[Any]],
) -> None:
    visit, wire = Visit(socket), socket.scope[IN_SCOPE]
    visit.limits.open_sockets += 1
    try:
        visit.count_as_stranger()
        hello = await asyncio.wait_for(receive(wire), HELLO_SECONDS)
        _require_our_page(socket, visit)
        if not isinstance(hello, messages.Hello):
            raise Refusal("bad_request", "The first message must be a hello.")
        keys = [key_of(token) for token in hello.tokens]
        room = await find(visit, socket.path_params["code"], keys)
        is_crowded = len(room.presence.followers) >= MAX_FOLLOWERS and not room.state.knows_any(keys)
        if is_crowded or visit.limits.open_sockets > MAX_SOCKETS:
            raise Refusal("table_full", "Too many devices are connected. Try again later.")
        device = Device(wire, keys, visit.address, visit.network, hello.console)
        with metrics.sockets.track_inprogress():
            # In a task of its own, or every message would resume each layer of middleware.
            await asyncio.create_task(kind(device, visit.limits, room).serve())
    except ParleyError as error:
        send(wire, refusing(None, error))
    except (HungUp, TimeoutError):
        pass
    finally:
        visit.limits.open_sockets -= 1


async def _table_socket(socket: WebSocket) -> None:
    await _converse(socket, Visit.table, TableConnection)


async def _class_socket(socket: WebSocket) -> None:
    await _converse(socket, Visit.classroom, ClassConnection)


# Plain routes: FastAPI's would keep a stack of dependencies alive for every phone.
routes = [
    WebSocketRoute("/client/tables/{code}/socket", _table_socket),
    WebSocketRoute("/client/classes/{code}/socket", _class_socket),
]
