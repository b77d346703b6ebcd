"""The WebSocket routes: greet, find the room, and hand over to a connection."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from parley.engine.errors import ParleyError
from parley.server import messages
from parley.server.class_room import ClassConnection
from parley.server.connection import Connection, address_of, receive, refusing, send
from parley.server.context import Server, Services
from parley.server.table_room import TableConnection
from parley.tables.refusal import Refusal

HELLO_SECONDS = 10

router = APIRouter()


async def _converse(
    socket: WebSocket, server: Services, connect: Callable[[messages.Hello], Awaitable[Connection[Any]]]
) -> None:
    await socket.accept()
    try:
        try:
            server.limits.strangers.spend(address_of(socket))
            hello = await asyncio.wait_for(receive(socket), HELLO_SECONDS)
            if not isinstance(hello, messages.Hello):
                raise Refusal("bad_request", "The first message must be a hello.")
            connection = await connect(hello)
        except ParleyError as error:
            await send(socket, refusing(None, error))
        else:
            await connection.serve()
    except* (WebSocketDisconnect, TimeoutError, Refusal):  # after a deletion, reconnecting brings the reason
        pass
    with contextlib.suppress(RuntimeError, WebSocketDisconnect):
        await socket.close()


@router.websocket("/client/tables/{code}/socket")
async def table_socket(socket: WebSocket, code: str, server: Server) -> None:
    async def connect(hello: messages.Hello) -> TableConnection:
        return TableConnection(socket, server.limits, await server.hall.table(code), hello)

    await _converse(socket, server, connect)


@router.websocket("/client/classes/{code}/socket")
async def class_socket(socket: WebSocket, code: str, server: Server) -> None:
    async def connect(hello: messages.Hello) -> ClassConnection:
        return ClassConnection(socket, server.limits, await server.hall.classroom(code), hello)

    await _converse(socket, server, connect)
