"""How messages travel on a WebSocket. web/src/ui/room/frames.ts is the other end.

The browser sends one JSON message in a frame, and the server sends a JSON list of them. A short list is one
text frame. A long one is deflated here, because some Safari versions drop a socket that uses the protocol's
own compression. It then goes as binary frames of `PIECE_BYTES` and one shorter frame that ends it. A browser
tells a page nothing until a whole frame is in, so without the pieces a slow link would look like a dead one.
"""

import contextlib
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import msgspec
from starlette.types import Receive, Send
from starlette.websockets import WebSocketDisconnect

from parley.engine.parts import Tagged
from parley.engine.validation import read_json, read_tagged
from parley.server.limits import MAX_MESSAGE_BYTES, too_large
from parley.server.sockets import messages

LONGEST_TEXT_BYTES = 700
PIECE_BYTES = 4096

_CLOSED = OSError, RuntimeError
"""uvicorn raises the first if the device has gone, and the second if we closed the socket ourselves."""

_encode = msgspec.json.Encoder().encode


@dataclass(frozen=True, slots=True)
class Channel:
    """An accepted socket. It calls uvicorn directly, since Starlette's wrapper would run for every frame."""

    _receive: Receive
    _send: Send

    async def receive(self) -> Any:
        """Raises WebSocketDisconnect once the device has gone."""
        event = await self._receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        raw = event.get("bytes") or event.get("text", "").encode()
        if len(raw) > MAX_MESSAGE_BYTES:
            raise too_large(MAX_MESSAGE_BYTES)
        return read_tagged(read_json(raw, "The message"), messages.Incoming, "message")

    async def send(self, outgoing: Sequence[Tagged]) -> None:
        """Waits while the device is not reading. Raises WebSocketDisconnect once it has gone."""
        encoded = _encode(outgoing)
        try:
            if len(encoded) <= LONGEST_TEXT_BYTES:
                return await self._send({"type": "websocket.send", "text": encoded.decode()})
            deflated = _deflate_once(encoded) if len(encoded) <= PIECE_BYTES else _deflate(encoded)
            for start in range(0, len(deflated) + 1, PIECE_BYTES):
                await self._send({"type": "websocket.send", "bytes": deflated[start : start + PIECE_BYTES]})
        except _CLOSED:
            raise WebSocketDisconnect from None

    async def close(self) -> None:
        with contextlib.suppress(*_CLOSED):
            await self._send({"type": "websocket.close"})


def _deflate(data: bytes) -> bytes:
    """Fits zlib's tables to the data, since the usual ones take longer to set up than to use."""
    bits = min(zlib.MAX_WBITS, len(data).bit_length() + 1)
    deflater = zlib.compressobj(wbits=-bits, memLevel=bits - 7)
    return deflater.compress(data) + deflater.flush()


_deflate_once = lru_cache(maxsize=512)(_deflate)
"""At a class's reveal, a team's phones are sent the same bytes."""
