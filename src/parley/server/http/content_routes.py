"""Gives and takes a lobby's custom content. Routes under /client may change in any release."""

from fastapi import APIRouter, Request, Response

from parley.content.exporting import Form
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor
from parley.server.context import Context, RequestContext
from parley.server.http.bodies import answer
from parley.server.http.uploads import files_of, in_turn, judge, read_upload
from parley.server.rooms.table_room import TableRoom
from parley.tables.changes import changes_between
from parley.tables.commands import SetOptions

UPLOAD_COST = 10
"""One upload of content counts as this many against the limit, since bots play trial games with it."""

router = APIRouter(prefix="/client/tables/{code}/content", include_in_schema=False)


def host_in_lobby(room: TableRoom, context: RequestContext) -> Actor:
    """The options may hold secrets, which a host knows only until she might be playing."""
    if context.key is None or not (actor := room.state.authenticate(context.key)).hosts:
        raise Refusal("forbidden", "Only the host can do that.")
    if room.state.status != "lobby":
        raise Refusal("wrong_moment", "The game has already started.")
    return actor


@router.get("")
async def what_is_loaded(code: str, context: Context) -> Response:
    host_in_lobby(room := await context.table(code), context)
    return answer(await in_turn(changes_between, room.state.game, {}, room.state.options))


@router.get("/files.{form}")
async def download_content(code: str, form: Form, context: Context) -> Response:
    host_in_lobby(room := await context.table(code), context)
    context.limits.uploads.spend(context.network, UPLOAD_COST)
    table = room.state
    name = table.variant.name if table.variant else f"Table {table.code}"
    return await files_of(table.game, form, table.options, name, f"{table.game_id}-{table.code}")


@router.post("")
async def upload_content(code: str, request: Request, context: Context) -> Response:
    host_in_lobby(room := await context.table(code), context)
    context.limits.uploads.spend(context.network, UPLOAD_COST)
    upload, table = await read_upload(request), room.state
    verdict, variant = await in_turn(judge, upload, table.game_id, table.options, table.seats)
    if variant and not upload.preview:
        await room.command(lambda: host_in_lobby(room, context), SetOptions(variant.options), None)
    return answer(verdict)
