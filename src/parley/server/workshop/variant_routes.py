"""Makes, lists and opens variants."""

import secrets
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Path, Request, Response
from msgspec import Struct

from parley.engine.registry import find_game
from parley.rooms.text import limited_line
from parley.server.context import Context
from parley.server.http.bodies import answer, read_body
from parley.server.http.public_routes import CreatedTable
from parley.server.workshop.variants import ID_PATTERN, find_version, variant_info
from parley.store import variants as stored
from parley.store.store import now

MAX_NAME = 60
MAX_DRAFT_BYTES = 512 * 1024

VariantId = Annotated[str, Path(pattern=ID_PATTERN)]

router = APIRouter(prefix="/variants")


class NewVariant(Struct, frozen=True):
    game: str
    name: str
    options: dict[str, Any] = {}


class NewTable(Struct, frozen=True):
    seats: int


@router.get("")
async def every_variant(context: Context) -> Response:
    return answer([each._asdict() for each in await context.registry.journal.fetch(stored.list_variants)])


@router.post("")
async def create(request: Request, context: Context) -> Response:
    body, journal = await read_body(request, NewVariant, MAX_DRAFT_BYTES), context.registry.journal
    game, name = find_game(body.game), limited_line(body.name, "name", MAX_NAME)
    game.read_options(game.about.usual_seats, body.options)
    variant = stored.StoredVariant(secrets.token_hex(6), body.game, name, True, now(), 1)
    await journal.change(stored.create_variant, variant, msgspec.json.encode(body.options).decode(), "[]")
    return answer(await variant_info(journal, variant.id))


@router.get("/{variant}")
async def look_up(variant: VariantId, context: Context) -> Response:
    return answer(await variant_info(context.registry.journal, variant))


@router.post("/{variant}/tables")
async def open_table(variant: VariantId, request: Request, context: Context) -> Response:
    """Opens a table for the latest version."""
    seats = (await read_body(request, NewTable)).seats
    found = await find_version(context.registry.journal, variant)
    opened = await context.registry.open_table(found.game.about.id, seats, found.options, found.mark)
    return answer(CreatedTable(*opened))
