"""WebSockets for uvicorn, written to without waiting. The websockets library speaks the protocol.

Through ASGI, each message to each device costs a task's wake-up and four wrappers: more than deciding and
storing the move does. So the app is called as usual, for its routing and its proxy headers, and the route
then takes the `Wire` out of its scope and uses that.
"""

import asyncio
import struct
import time
from collections import deque
from collections.abc import Callable
from typing import Any, cast
from urllib.parse import unquote

from uvicorn import Config
from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from parley.server.limits import MAX_FRAME_BYTES, STUCK_SECONDS

IN_SCOPE = "parley.wire"
UNREAD_MESSAGES = 16
QUIET_SECONDS = 20
"""A device that has been silent this long is pinged, and after as long again hung up on."""
GOODBYE_SECONDS = 2

_MESSAGE_PARTS = Opcode.TEXT, Opcode.BINARY, Opcode.CONT
_WHOLE_TEXT = 0x80 | Opcode.TEXT


def text_frame(message: bytes) -> bytes:
    """RFC 6455, section 5.2. The library's general way costs a twentieth of a busy server's time."""
    if (length := len(message)) < 126:
        return struct.pack("!BB", _WHOLE_TEXT, length) + message
    if length < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, length) + message
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, length) + message


class HungUp(Exception):
    pass


class Wire(asyncio.Protocol):
    def __init__(self, config: Config, server_state: ServerState, **_: object) -> None:
        self.on_writable: Callable[[], None] = lambda: None
        self.blocked_since: float | None = None
        """Since when the device has not taken what it was sent."""
        self._config, self._server = config, server_state
        self._loop = asyncio.get_running_loop()
        # With no extensions there is no compression, for which some Safari versions drop a socket.
        self._protocol = ServerProtocol(max_size=MAX_FRAME_BYTES)
        self._parts = bytearray()
        self._unread: deque[bytes] = deque()
        self._reader: asyncio.Future[None] | None = None
        self._heard_at = time.monotonic()

    async def receive(self) -> bytes:
        """Nothing more is taken from a device until it reads its answers."""
        while not self._unread or self.blocked_since is not None:
            if self._protocol.state is not State.OPEN:
                raise HungUp
            if self.blocked_since is None and not self._transport.is_closing():
                self._transport.resume_reading()
            self._reader = self._loop.create_future()
            await self._reader
        return self._unread.popleft()

    def send(self, *messages: bytes) -> None:
        if messages and self._protocol.state is State.OPEN and not self._transport.is_closing():
            self._transport.write(b"".join(map(text_frame, messages)))

    def close(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_close(code)
            self._transmit()
        self._unread.clear()
        self._wake_reader()
        if not self._transport.is_closing():
            self._transport.resume_reading()
        self._loop.call_later(GOODBYE_SECONDS, self._transport.abort)

    def drop_if_dead(self) -> None:
        now = time.monotonic()
        is_stuck = self.blocked_since is not None and now - self.blocked_since > STUCK_SECONDS
        if is_stuck or now - self._heard_at > 2 * QUIET_SECONDS:
            self._transport.abort()
        elif now - self._heard_at > QUIET_SECONDS and self._protocol.state is State.OPEN:
            self._protocol.send_ping(b"")
            self._transmit()

    def shutdown(self) -> None:
        """Called by uvicorn."""
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.close()

    def retire(self, within: float) -> None:
        """Called by uvicorn, ahead of a shutdown."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._server.connections.add(cast(Any, self))

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.connections.discard(cast(Any, self))
        self._protocol.receive_eof()
        self._wake_reader()

    def pause_writing(self) -> None:
        self.blocked_since = time.monotonic()

    def resume_writing(self) -> None:
        self.blocked_since = None
        self._wake_reader()
        self.on_writable()

    def data_received(self, data: bytes) -> None:
        self._heard_at = time.monotonic()
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Request):
                self._greet(event)
            elif isinstance(event, Frame) and event.opcode in _MESSAGE_PARTS:
                self._parts += event.data
                if event.fin and self._protocol.state is State.OPEN:
                    self._unread.append(bytes(self._parts))
                if event.fin:
                    self._parts.clear()
        self._transmit()
        if self._protocol.handshake_exc:
            self._transport.close()
        elif len(self._unread) > UNREAD_MESSAGES or self.blocked_since is not None:
            self._transport.pause_reading()
        self._wake_reader()

    def _transmit(self) -> None:
        if (chunks := self._protocol.data_to_send()) and not self._transport.is_closing():
            self._transport.write(b"".join(chunks))
            if not chunks[-1]:  # the protocol's sign for the end of the stream
                self._transport.close()

    def _wake_reader(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)

    def _greet(self, request: Request) -> None:
        self._protocol.send_response(self._protocol.accept(request))
        if self._protocol.state is State.OPEN:
            conversation = self._loop.create_task(self._call_app(request))
            self._server.tasks.add(conversation)
            conversation.add_done_callback(self._server.tasks.discard)

    async def _call_app(self, request: Request) -> None:
        async def unused(*_: object) -> None:
            pass

        headers = request.headers.raw_items()
        scope = {
            "type": "websocket",
            "scheme": "ws",
            "path": unquote(request.path.partition("?")[0]),
            "query_string": b"",
            "headers": [(name.lower().encode(), value.encode(errors="replace")) for name, value in headers],
            "client": (self._transport.get_extra_info("peername") or ("", 0))[:2],
            IN_SCOPE: self,
        }
        try:
            await self._config.loaded_app(scope, unused, unused)
        finally:
            self.close()
