"""Routes for a class's pages. Like the others under /client, they may change in any release."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response

from parley.classes import debrief, exports
from parley.classes.facts import RosterSet
from parley.classes.handouts import handouts
from parley.classes.roster import MAX_ROSTER_BYTES, read_roster
from parley.server.api import CreatedTable
from parley.server.class_room import ClassRoom
from parley.server.connection import address_of
from parley.server.context import BearerKey, Server, answer, read_bytes
from parley.tables.refusal import Refusal

_MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

router = APIRouter(prefix="/client/classes", include_in_schema=False)


async def _hosted_room(code: str, server: Server, key: BearerKey) -> ClassRoom:
    room = await server.hall.classroom(code)
    if key is None or not room.state.authenticate(key).hosts:
        raise Refusal("forbidden", "Only the instructor can do that.")
    return room


Hosted = Annotated[ClassRoom, Depends(_hosted_room)]


@router.post("")
async def open_class(request: Request, server: Server, rehearsal: bool = False) -> Response:
    server.limits.strangers.spend(address_of(request))
    return answer(CreatedTable(*await server.hall.open_class(rehearsal)))


@router.post("/{code}/roster")
async def upload_roster(request: Request, room: Hosted, keep: bool = False) -> Response:
    """Without `keep`, only a preview."""
    students = await asyncio.to_thread(read_roster, await read_bytes(request, MAX_ROSTER_BYTES))
    if keep:
        await room.record(RosterSet(students))
    return answer(students)


@router.get("/{code}/debrief")
async def show_debrief(code: str, server: Server) -> Response:
    return answer((await server.hall.classroom(code)).debrief())


@router.get("/{code}/secrets")
async def show_secrets(room: Hosted) -> Response:
    return answer(debrief.secrets(room.state))


@router.get("/{code}/handouts")
async def show_handouts(room: Hosted) -> Response:
    return answer(handouts(room.state))


@router.get("/{code}/export/{name}.{form}")
async def export(
    room: Hosted, name: Literal["decisions", "participation"], form: Literal["csv", "xlsx"]
) -> Response:
    sheet = exports.SHEETS[name](room.state)
    content = (
        exports.as_csv(sheet) if form == "csv" else await asyncio.to_thread(exports.as_xlsx, sheet, name)
    )
    disposition = f'attachment; filename="frio-{room.state.code}-{name}.{form}"'
    return Response(
        content, 200, {"Content-Disposition": disposition, "Cache-Control": "no-store"}, _MEDIA_TYPES[form]
    )


@router.post("/{code}/delete")
async def delete_class(room: Hosted, server: Server) -> Response:
    await server.hall.delete(room)
    return answer(None)
