"""Answers the requests of a class's pages. Routes under /client may change in any release."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response

from parley.classroom import debrief, exports
from parley.classroom.facts import RosterSet
from parley.classroom.handouts import handouts
from parley.classroom.roster import MAX_ROSTER_BYTES, Choices, read_roster
from parley.rooms.refusal import Refusal
from parley.server.context import Context
from parley.server.http.bodies import UNCACHED, answer, read_bytes
from parley.server.http.public_routes import CreatedTable
from parley.server.rooms.class_room import ClassRoom
from parley.tabular.writing import as_csv, as_xlsx

_MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

router = APIRouter(prefix="/client/classes", include_in_schema=False)


async def _hosted_room(code: str, context: Context) -> ClassRoom:
    room = await context.classroom(code)
    if context.key is None or not room.state.authenticate(context.key).hosts:
        raise Refusal("forbidden", "Only the instructor can do that.")
    return room


Hosted = Annotated[ClassRoom, Depends(_hosted_room)]


@router.post("")
async def open_class(context: Context, rehearsal: bool = False) -> Response:
    context.require_right_to_open()
    return answer(CreatedTable(*await context.registry.open_class(rehearsal)))


@router.post("/{code}/roster")
async def upload_roster(request: Request, context: Context, room: Hosted, keep: bool = False) -> Response:
    """Shows how a class list is read with the `Choices` in the query, and with `keep` also stores it."""
    context.limits.uploads.spend(context.network)
    choices = Choices(*(request.query_params.get(name) or None for name in Choices.__struct_fields__))
    reading = await asyncio.to_thread(read_roster, await read_bytes(request, MAX_ROSTER_BYTES), choices)
    if keep:
        await room.record(RosterSet(reading.students))
    return answer(reading)


@router.get("/{code}/debrief")
async def show_debrief(code: str, context: Context) -> Response:
    return answer((await context.classroom(code)).debrief())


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
    content = as_csv(sheet) if form == "csv" else await asyncio.to_thread(as_xlsx, sheet, name)
    disposition = f'attachment; filename="frio-{room.state.code}-{name}.{form}"'
    return Response(content, 200, UNCACHED | {"Content-Disposition": disposition}, _MEDIA_TYPES[form])


@router.post("/{code}/delete")
async def delete_class(room: Hosted) -> Response:
    await room.delete()
    return answer(None)
