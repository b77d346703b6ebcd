"""Answers the requests of a class's pages. Routes under /client may change in any release."""

import asyncio
import re
from datetime import timedelta, timezone
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response

from parley.classroom.commands import MAX_ISLANDS
from parley.classroom.facts import RosterSet
from parley.classroom.regrouping import regrouping
from parley.classroom.reports import exports
from parley.classroom.reports.handouts import handouts
from parley.classroom.reports.ledgers import ledgers
from parley.classroom.roster import MAX_ROSTER_BYTES, Choices, read_roster
from parley.classroom.roster.students import words_of
from parley.classroom.setup import Plan
from parley.engine.validation import read_json, read_struct
from parley.rooms.refusal import Refusal
from parley.server.context import Context
from parley.server.http.bodies import UNCACHED, answer, read_bytes
from parley.server.http.public_routes import CreatedTable
from parley.server.limits import MAX_MESSAGE_BYTES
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
async def open_class(request: Request, context: Context, rehearsal: bool = False) -> Response:
    """The body, if there is one, is the plan of an earlier class."""
    context.require_right_to_open()
    body = await read_bytes(request, MAX_MESSAGE_BYTES)
    plan = read_struct(read_json(body, "The body"), Plan, "The body") if body else None
    return answer(CreatedTable(*await context.registry.open_class(rehearsal, plan)))


@router.post("/{code}/roster")
async def upload_roster(request: Request, context: Context, room: Hosted, keep: bool = False) -> Response:
    """Shows how a class list is read with the `Choices` in the query, and with `keep` also stores it."""
    context.limits.uploads.spend(context.network)
    choices = Choices(*(request.query_params.get(name) or None for name in Choices.__struct_fields__))
    raw = await read_bytes(request, MAX_ROSTER_BYTES)
    reading = await asyncio.to_thread(read_roster, raw, choices)
    if keep:
        await room.record(RosterSet(reading.students))
    return answer(reading)


@router.get("/{code}/debrief")
async def show_debrief(code: str, context: Context) -> Response:
    return answer(await (await context.classroom(code)).debrief())


@router.get("/{code}/ledgers")
async def show_ledgers(room: Hosted) -> Response:
    return answer(ledgers(room.state))


@router.get("/{code}/regrouping")
async def preview_regrouping(
    room: Hosted, islands: Annotated[int | None, Query(ge=1, le=MAX_ISLANDS)] = None
) -> Response:
    return answer(regrouping(room.state, islands))


@router.get("/{code}/handouts")
async def show_handouts(room: Hosted) -> Response:
    return answer(handouts(room.state))


@router.get("/{code}/export/{name}.{form}")
async def export(
    room: Hosted,
    name: Literal["decisions", "participation"],
    form: Literal["csv", "xlsx"],
    minutes_east: Annotated[int, Query(gt=-24 * 60, lt=24 * 60)] = 0,
) -> Response:
    """`minutes_east` is the instructor's time zone, which may not be the server's."""
    state, zone = room.state, timezone(timedelta(minutes=minutes_east))
    sheet = exports.decisions(state) if name == "decisions" else exports.participation(state, zone)
    content = await asyncio.to_thread(lambda: as_csv(sheet) if form == "csv" else as_xlsx(sheet, name))
    words = re.findall("[a-z0-9]+", " ".join(words_of(state.name)))
    disposition = f'attachment; filename="{"-".join(["frio", *words, state.code, name])}.{form}"'
    return Response(content, 200, UNCACHED | {"Content-Disposition": disposition}, _MEDIA_TYPES[form])


@router.post("/{code}/delete")
async def delete_class(room: Hosted) -> Response:
    await room.delete()
    return answer(None)
