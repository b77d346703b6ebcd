"""Routes for Parley's own pages. They ship together, so these may change in any release."""

import asyncio
import hmac
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from markdown_it import MarkdownIt
from msgspec import Struct

from parley.bots import bots_for
from parley.engine.game import About
from parley.engine.options import OptionInfo
from parley.engine.record import MAX_RECORD_BYTES
from parley.engine.registry import find_game, game_ids
from parley.engine.validation import read_json
from parley.server.addresses import Address
from parley.server.connection import address_of
from parley.server.context import BearerKey, Server, answer, read_bytes
from parley.server.journal import summary_of
from parley.server.replays import replay_page
from parley.tables.facts import HostKeyAdded
from parley.tables.refusal import Refusal
from parley.tables.rule_sets import rule_set
from parley.tables.tokens import key_of, new_token

PAGE = 50

router = APIRouter(prefix="/client", include_in_schema=False)


class GameInfo(Struct, frozen=True):
    about: About
    options: tuple[OptionInfo, ...]
    bots: list[str]


class Reachability(Struct, frozen=True):
    addresses: list[Address]
    public: bool


@router.get("/games")
async def games() -> Response:
    found = map(find_game, game_ids())
    return answer([GameInfo(game.about, game.option_infos, list(bots_for(game))) for game in found])


@router.get("/games/{game}/rulebook")
async def rulebook(game: str) -> Response:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    return answer(markdown.render(find_game(game).rulebook.read_text("utf-8")))


@router.get("/variant")
async def variant(game: str, seats: int, options: str = "{}") -> Response:
    found, chosen = find_game(game), read_json(options, "options")
    found.read_options(seats, chosen)
    return answer(rule_set(found, chosen or {}))


@router.get("/addresses")
async def addresses(server: Server) -> Response:
    return answer(
        Reachability(await asyncio.to_thread(server.reach.addresses), bool(server.reach.public_url))
    )


@router.get("/tables")
async def tables(server: Server, codes: Annotated[str, Query(max_length=1000)]) -> Response:
    return answer(await server.hall.journal.listing(PAGE, codes=codes.split(",")))


@router.get("/codes/{code}")
async def look_up(code: str, server: Server) -> Response:
    return answer(summary_of((await server.hall.room(code)).state))


@router.get("/tables/{code}/replay/{number}")
async def table_replay(
    code: str, number: int, server: Server, step: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """Only what a spectator saw, so it serves even where the record itself is withheld."""
    record = (await server.hall.table(code)).state.finished_game(number).record
    return answer(await asyncio.to_thread(replay_page, record, step))


@router.post("/replay")
async def replay(request: Request, server: Server, step: Annotated[int, Query(ge=0)] = 0) -> Response:
    server.limits.strangers.spend(address_of(request))
    return answer(await asyncio.to_thread(replay_page, await read_bytes(request, MAX_RECORD_BYTES), step))


async def _require_owner(server: Server, key: BearerKey) -> None:
    if key is None or not hmac.compare_digest(key, server.owner_key_hash):
        raise Refusal("bad_token", "That is not this server's owner key.")


@router.get("/owner/tables", dependencies=[Depends(_require_owner)])
async def every_table(server: Server, offset: Annotated[int, Query(ge=0, le=10**9)] = 0) -> Response:
    return answer(await server.hall.journal.listing(PAGE, offset))


@router.post("/owner/tables/{code}/host", dependencies=[Depends(_require_owner)])
async def take_host_control(code: str, server: Server) -> Response:
    token = new_token()
    await (await server.hall.room(code)).record(HostKeyAdded(key_of(token)))
    return answer(token)
