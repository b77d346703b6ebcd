"""Routes that review a game, and that open a table to play on from one of its positions."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from msgspec import structs

from parley.engine.match import Match, resume
from parley.engine.record import MAX_RECORD_BYTES, NOT_A_RECORD, read_record
from parley.engine.registry import find_game
from parley.engine.validation import read_json
from parley.review import MAX_STEPS
from parley.rooms.refusal import Refusal
from parley.server.context import Context, RequestContext
from parley.server.http.bodies import answer, read_bytes
from parley.server.http.past_games import games_at
from parley.server.http.public_routes import CreatedTable

router = APIRouter(prefix="/client", include_in_schema=False)

Step = Annotated[int, Query(ge=0)]


@router.get("/tables/{code}/review/{number}")
async def table_review(code: str, number: int, context: Context, seat: int | None = None) -> Response:
    """Without a seat, it tells no secret that outlasts the game. With one, it takes that seat's token."""
    context.count_as_stranger()
    table = (await context.table(code)).state
    finished = table.finished_game(number)
    if seat is not None:
        own = games_at(table, False, [context.key] if context.key else [])
        if not any(each.number == number and seat in each.seats for each in own):
            raise Refusal("forbidden", "That review is only for whoever played the seat.")
    is_same_for_all = finished.readers == "anyone"
    return answer(context.registry.reviewer.status(finished.record, None if is_same_for_all else seat))


@router.post("/review")
async def review(request: Request, context: Context) -> Response:
    context.limits.uploads.spend(context.network)
    return answer(context.registry.reviewer.status(await read_bytes(request, MAX_RECORD_BYTES), None))


@router.post("/tables/{code}/play-on/{number}")
async def table_play_on(code: str, number: int, context: Context, step: Step) -> Response:
    context.require_right_to_open()
    finished = (await context.table(code)).state.finished_game(number)
    if finished.readers != "anyone":
        title = find_game(finished.game).about.title
        raise Refusal("forbidden", f"{title} keeps its secrets, and playing on would show them.")
    return await _play_on(context, finished.record, step)


@router.post("/play-on")
async def play_on(request: Request, context: Context, step: Step) -> Response:
    context.require_right_to_open()
    return await _play_on(context, await read_bytes(request, MAX_RECORD_BYTES), step)


async def _play_on(context: RequestContext, record: bytes, step: int) -> Response:
    # Every table waits while the new one takes in its moves, so a long game counts for more.
    context.limits.uploads.spend(context.network, 1 + min(step, MAX_STEPS) // 50)
    match = await asyncio.to_thread(position_in, record, step)
    return answer(CreatedTable(*await context.registry.open_table_at(match)))


def position_in(raw: bytes, step: int) -> Match:
    record = read_record(read_json(raw, "The record", NOT_A_RECORD))
    if step > (most := min(len(record.steps), MAX_STEPS)):
        raise Refusal("bad_request", f"You can play on from any move up to {most:,}.")
    match = resume(structs.replace(record, steps=record.steps[:step]))
    if match.result:
        raise Refusal("wrong_moment", "The game is over by then. Go back a move or more.")
    return match
