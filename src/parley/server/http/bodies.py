"""How requests are read and answered."""

import asyncio
from typing import Any, TypeVar

import msgspec
from fastapi import Request, Response
from msgspec import Struct
from starlette.requests import ClientDisconnect

from parley.engine.validation import read_json, read_struct
from parley.rooms.refusal import Refusal
from parley.server.limits import BODY_SECONDS, MAX_MESSAGE_BYTES, too_large

StructT = TypeVar("StructT", bound=Struct)

UNCACHED = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
BROKEN_LINK = "This link is mistyped or cut short. Copy the whole of it again."


async def read_bytes(request: Request, limit: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large(limit)
    except (ClientDisconnect, TimeoutError):
        raise Refusal("bad_request", "The request broke off.") from None
    return bytes(body)


async def read_body(request: Request, struct: type[StructT], limit: int = MAX_MESSAGE_BYTES) -> StructT:
    return read_struct(read_json(await read_bytes(request, limit), "The body"), struct, "The body")


def answer(value: Any, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(value), status, UNCACHED | (headers or {}), "application/json")


def attachment_headers(name: str) -> dict[str, str]:
    return UNCACHED | {"Content-Disposition": f'attachment; filename="{name}"'}


def attachment(body: bytes, name: str, media_type: str) -> Response:
    return Response(body, headers=attachment_headers(name), media_type=media_type)
