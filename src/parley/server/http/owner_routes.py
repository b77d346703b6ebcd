"""Answers the owner's page. The owner may do what any host may, so a game's secrets stay as safe."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from parley.rooms.log import HostKeyAdded
from parley.rooms.tokens import key_of, new_token
from parley.server.context import OWNER_ONLY, Context
from parley.server.http import class_routes
from parley.server.http.bodies import answer
from parley.server.http.past_games import games_at, record_file
from parley.server.rooms.search import Only, find_tables

PAGE = 50


router = APIRouter(prefix="/client/owner", include_in_schema=False, dependencies=OWNER_ONLY)


@router.get("")
async def check_key() -> Response:
    return answer(None)


@router.get("/tables")
async def every_table(
    context: Context,
    search: Annotated[str, Query(max_length=200)] = "",
    only: Only | None = None,
    offset: Annotated[int, Query(ge=0)] = 0,
) -> Response:
    return answer((await find_tables(context.registry.journal, search, only, offset + PAGE))[offset:])


@router.post("/tables/{code}/host")
async def take_host_control(code: str, context: Context) -> Response:
    token = new_token()
    await (await context.room(code)).record(HostKeyAdded(key_of(token)))
    return answer(token)


@router.get("/tables/{code}/games")
async def finished_games(code: str, context: Context) -> Response:
    return answer(games_at((await context.table(code)).state, by_host=True))


@router.get("/tables/{code}/record")
async def record(code: str, number: int, context: Context) -> Response:
    return record_file((await context.table(code)).state, number, by_host=True)


@router.get("/tables/{code}/export/{name}.{form}")
async def export(
    code: str, name: Literal["decisions", "participation"], form: Literal["csv", "xlsx"], context: Context
) -> Response:
    return await class_routes.export(await context.classroom(code), name, form)


@router.post("/tables/{code}/delete")
async def delete(code: str, context: Context) -> Response:
    await context.registry.delete(code)
    return answer(None)
