"""Tells a browser what has become of the tables and classes that it remembers."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from msgspec import Meta, Struct

from parley.rooms.refusal import Refusal
from parley.rooms.tokens import key_of
from parley.server.context import Context
from parley.server.http.bodies import answer, read_body
from parley.server.http.past_games import ListedGame, games_at
from parley.server.rooms.journal import Unreadable
from parley.server.rooms.registry import CODE
from parley.tables.table import Table

MOST_CODES = 50
MOST_BYTES = 256 * 1024

router = APIRouter(prefix="/client", include_in_schema=False)


class Remembered(Struct, frozen=True):
    tokens: Annotated[dict[str, list[str]], Meta(max_length=MOST_CODES)]
    """The device's tokens, by the code of their table or class."""


class Standing(Struct, frozen=True):
    has_place: bool
    """This is false once all of the device's people have been removed, or have moved to another."""
    games: list[ListedGame]


@router.get("/tables")
async def tables(context: Context, codes: Annotated[str, Query(max_length=1000)]) -> Response:
    asked = list(filter(CODE.fullmatch, codes.split(",")))[:MOST_CODES]
    found = await context.registry.journal.listing(asked)
    # This must not depend on which codes were right.
    context.limits.guesses.require(context.network, len(asked))
    context.limits.guesses.spend(context.network, len(asked) - len(found))
    return answer(found)


@router.post("/standings")
async def standings(request: Request, context: Context) -> Response:
    """Loads each room, so a page asks only about those that it would show."""
    context.count_as_stranger()
    found = {}
    for code, tokens in (await read_body(request, Remembered, MOST_BYTES)).tokens.items():
        keys = set(map(key_of, tokens))
        try:
            state = (await context.room(code, keys)).state
        except Unreadable:
            found[code] = Standing(True, [])  # Its own page says what is wrong.
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
        else:
            games = games_at(state, state.is_hosted_by(keys), keys) if isinstance(state, Table) else []
            found[code] = Standing(state.knows_any(keys), games)
    return answer(found)
