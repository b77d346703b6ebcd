"""What every route needs, and how requests are read and answered."""

from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar

import msgspec
from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from msgspec import Struct
from starlette.requests import ClientDisconnect, HTTPConnection

from parley.engine.validation import read_json, read_struct
from parley.server.addresses import Reach
from parley.server.hall import Hall
from parley.server.limits import MAX_MESSAGE_BYTES, Limits, too_large
from parley.tables.refusal import Refusal
from parley.tables.tokens import key_of

StructT = TypeVar("StructT", bound=Struct)


@dataclass
class Services:
    hall: Hall
    reach: Reach
    owner_key_hash: str
    limits: Limits = field(default_factory=Limits)


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def _bearer_key(
    request: Request,
    credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    if credentials is None and "authorization" in request.headers:
        raise Refusal("bad_token", "Send the token as: Authorization: Bearer TOKEN.")
    return key_of(credentials.credentials) if credentials else None


Server = Annotated[Services, Depends(_services)]
BearerKey = Annotated[str | None, Depends(_bearer_key)]


async def read_bytes(request: Request, limit: int) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large(limit)
    except ClientDisconnect:
        raise Refusal("bad_request", "The request broke off.") from None
    return bytes(body)


async def read_body(request: Request, struct: type[StructT]) -> StructT:
    return read_struct(
        read_json(await read_bytes(request, MAX_MESSAGE_BYTES), "The body"), struct, "The body"
    )


def answer(value: Any, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(
        msgspec.json.encode(value),
        status,
        {"Cache-Control": "no-store", **(headers or {})},
        "application/json",
    )
