"""How messages travel on a WebSocket. web/src/ui/room/frames.ts is the other end.

The browser sends one JSON message in a frame, and the server sends a JSON list of them. A short list is one
text frame. A long one is deflated here, because some Safari versions drop a socket that uses the protocol's
own compression. It then goes as binary frames of `PIECE_BYTES` and one shorter frame that ends it. A browser
tells a page nothing until a whole frame is in, so without the pieces a slow link would look like a dead one.
"""

import contextlib
import zlib
from collections.abc import Sequence
from typing import Any

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from parley.engine.parts import Tagged
from parley.engine.validation import read_json, read_tagged
from parley.server.limits import MAX_MESSAGE_BYTES, too_large
from parley.server.sockets import messages

LONGEST_TEXT_BYTES = 700
PIECE_BYTES = 4096

_encode = msgspec.json.Encoder().encode


async def receive(socket: WebSocket) -> Any:
    """Raises WebSocketDisconnect once the device has gone."""
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    raw = event.get("bytes") or event.get("text", "").encode()
    if len(raw) > MAX_MESSAGE_BYTES:
        raise too_large(MAX_MESSAGE_BYTES)
    return read_tagged(read_json(raw, "The message"), messages.Incoming, "message")


async def send(socket: WebSocket, outgoing: Sequence[Tagged]) -> None:
    """Waits while the device is not reading. Raises WebSocketDisconnect once it has gone."""
    encoded = _encode(outgoing)
    try:
        if len(encoded) <= LONGEST_TEXT_BYTES:
            return await socket.send({"type": "websocket.send", "text": encoded.decode()})
        deflated = zlib.compress(encoded, wbits=-zlib.MAX_WBITS)
        for start in range(0, len(deflated) + 1, PIECE_BYTES):
            await socket.send_bytes(deflated[start : start + PIECE_BYTES])
    except RuntimeError:  # This is how Starlette and uvicorn refuse a socket that has been closed.
        raise WebSocketDisconnect from None


async def close(socket: WebSocket) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        await socket.close()
