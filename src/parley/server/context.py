"""What every route needs: the server's rooms, and the checks on the way into them."""

import hmac
import ipaddress
from collections.abc import Collection
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from parley.engine.validation import quoted
from parley.rooms.refusal import Refusal
from parley.rooms.tokens import key_of
from parley.server.addresses import Reach
from parley.server.limits import Limits
from parley.server.rooms.class_room import ClassRoom
from parley.server.rooms.registry import CODE, AnyRoom, RoomRegistry
from parley.server.rooms.table_room import TableRoom
from parley.store.opening import Database


@dataclass
class Services:
    registry: RoomRegistry
    reach: Reach
    owner_key_hash: str
    create_key_hash: str | None
    database: Database = field(repr=False)
    """Background processes open it for themselves."""
    limits: Limits = field(default_factory=Limits)


@lru_cache(maxsize=1024)
def network_of(address: str) -> str:
    """Whom a limit counts against. One IPv6 customer has a whole /64 to pick addresses from."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))


class RequestContext:
    """Who makes one request or opens one socket, and the checks on what they may reach."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.services: Services = connection.app.state.services
        self.registry: RoomRegistry = self.services.registry
        self.limits: Limits = self.services.limits
        self.address = connection.client.host if connection.client else ""
        self.network = network_of(self.address)
        self.key: str | None = None
        """This is the hash of its bearer token."""

    def count_as_stranger(self) -> None:
        self.limits.strangers.spend(self.network)

    def vetting(self) -> AbstractContextManager[None]:
        return self.limits.vetting.timing(self.network)

    async def room(self, typed_code: str, keys: Collection[str] = ()) -> AnyRoom:
        """Once a network has used up its guesses, right and wrong codes look alike, except to members."""
        code, keys = typed_code.strip().upper(), [self.key] if self.key else keys
        if CODE.fullmatch(code):
            if not keys:
                self.limits.guesses.require(self.network)
            room = await self.registry.find(code)
            if room and room.state.knows_any(keys):
                return room
            self.limits.guesses.require(self.network)
            if room:
                return room
            self.limits.guesses.spend(self.network)
        raise Refusal(
            "not_found", f"No table has the code {quoted(code)}. Check it against the host's screen."
        )

    async def table(self, code: str, keys: Collection[str] = ()) -> TableRoom:
        if not isinstance(room := await self.room(code, keys), TableRoom):
            raise Refusal(
                "not_found", f"{room.state.code} is a class, not a table. Enter it on the home page."
            )
        return room

    async def classroom(self, code: str, keys: Collection[str] = ()) -> ClassRoom:
        if not isinstance(room := await self.room(code, keys), ClassRoom):
            raise Refusal(
                "not_found", f"{room.state.code} is a table, not a class. Enter it on the home page."
            )
        return room

    def _holds(self, key_hash: str) -> bool:
        return self.key is not None and hmac.compare_digest(self.key, key_hash)

    def require_owner(self) -> None:
        if not self._holds(self.services.owner_key_hash):
            raise Refusal("bad_token", "That is not this server's owner key.")

    def require_right_to_open(self) -> None:
        self.count_as_stranger()
        if (wanted := self.services.create_key_hash) is None or self._holds(self.services.owner_key_hash):
            return
        self.limits.guesses.require(self.network)  # People choose this key, so it may be guessable.
        if not self._holds(wanted):
            self.limits.guesses.spend(self.network, self.key is not None)
            raise Refusal("bad_token", "Opening a table on this server takes its key. Ask whoever runs it.")


async def _context(request: Request) -> RequestContext:
    context = RequestContext(request)
    if header := request.headers.get("authorization"):
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise Refusal("bad_token", "Send the token as: Authorization: Bearer TOKEN.")
        context.key = key_of(token.strip())
    return context


Context = Annotated[RequestContext, Depends(_context)]


async def _require_owner(context: Context) -> None:
    context.require_owner()


OWNER_ONLY = [Depends(_require_owner)]
"""A router with these dependencies needs the owner's key."""
