"""Lets any table's host pick a variant, unless the owner has kept it out of lobbies. This needs no key."""

from fastapi import APIRouter, Response

from parley.rooms.refusal import Refusal
from parley.server.context import Context
from parley.server.http.bodies import answer
from parley.server.http.content_routes import UPLOAD_COST, host_in_lobby
from parley.server.workshop.drafts import save_version
from parley.server.workshop.variants import GONE, VariantId, find_variant, listed_variants
from parley.tables.commands import UseVariant

router = APIRouter(prefix="/client/tables/{code}/variants", include_in_schema=False)


@router.get("")
async def offered(code: str, context: Context) -> Response:
    host_in_lobby(room := await context.table(code), context)
    context.count_as_stranger()
    listed = await listed_variants(context.registry.journal)
    return answer([each for each in listed if each.in_lobbies and each.game == room.state.game_id])


@router.post("/{variant}")
async def pick(code: str, variant: VariantId, context: Context) -> Response:
    host_in_lobby(room := await context.table(code), context)
    context.limits.uploads.spend(context.network, UPLOAD_COST)
    if not (await find_variant(context.registry.journal, variant)).in_lobbies:
        raise Refusal("not_found", GONE)
    found = await save_version(context.registry.journal, variant)
    command = UseVariant(found.game.about.id, found.mark, found.options)
    await room.command(lambda: host_in_lobby(room, context), command, None)
    return answer(None)
