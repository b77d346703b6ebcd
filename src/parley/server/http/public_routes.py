"""The public HTTP routes: enough for a script to play without a browser."""

from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from parley.engine.parts import Result
from parley.engine.registry import find_game
from parley.rooms.refusal import Code, Refusal
from parley.rooms.state import Actor
from parley.rooms.tokens import key_of, new_token
from parley.server import metrics
from parley.server.context import Context, RequestContext
from parley.server.http.bodies import UNCACHED, answer, read_body
from parley.server.http.past_games import record_file
from parley.server.rooms.table_room import TableRoom
from parley.tables import commands
from parley.tables.table import Status

router = APIRouter()

_SCHEMAS = "#/components/schemas/{name}"


class NewTable(Struct, forbid_unknown_fields=True):
    game: Annotated[str, Meta(examples=["torrent"])]
    seats: Annotated[int, Meta(examples=[4])]
    options: dict[str, Any] | None = None


class CreatedTable(Struct):
    code: str
    host_token: str


class Joining(Struct, forbid_unknown_fields=True):
    name: str


class Joined(Struct):
    seat: int
    token: str


class State(Struct):
    status: Status
    view: Any
    to_act: list[int]
    legal_actions: Sequence[Any]
    prompt: str | None
    result: Result | None
    layout: Any


class Decision(Struct, forbid_unknown_fields=True):
    prompt: Annotated[str, Meta(max_length=100)]
    id: Annotated[str, Meta(min_length=1, max_length=200)]
    action: Any


class Done(Struct):
    ok: bool = True


class Problem(Struct):
    error: Code
    message: str


def _json(struct: Any) -> dict[str, Any]:
    (schema,), _ = msgspec.json.schema_components([struct], ref_template=_SCHEMAS)
    return {"content": {"application/json": {"schema": schema}}}


def _documented(body: type[Struct] | None, reply: Any) -> dict[str, Any]:
    """Bodies are read by msgspec, so FastAPI has to be told their shapes."""
    failures = {
        "4XX": "Refused",
        "500": "The rules failed.",
        "503": "The database has failed. Try again.",
    }
    extra: dict[str, Any] = {"requestBody": {"required": True, **_json(body)}} if body else {}
    return {
        "responses": {
            200: _json(reply),
            **{code: {"description": text, **_json(Problem)} for code, text in failures.items()},
        },
        "openapi_extra": extra | {"security": [{"HTTPBearer": []}, {}]},
    }


def schemas() -> dict[str, Any]:
    structs = [NewTable, CreatedTable, Joining, Joined, State, Decision, Done, Problem]
    return msgspec.json.schema_components(structs, ref_template=_SCHEMAS)[1]


async def _command(
    context: RequestContext, room: TableRoom, command: commands.Command, command_id: str | None = None
) -> Response:
    if (key := context.key) is None:
        raise Refusal("bad_token", "This needs a token: Authorization: Bearer TOKEN.")
    room.state.authenticate(key)
    context.limits.commands.spend(key)
    await room.command(lambda: room.state.authenticate(key), command, command_id)
    return answer(Done())


@router.get("/healthz", **_documented(None, Done))
async def health(context: Context) -> Response:
    """Answers 200 while the server, its database and its bots are ready."""
    await context.registry.check()
    return answer(Done())


@router.get("/metrics", include_in_schema=False)
async def prometheus_metrics() -> Response:
    return Response(metrics.exposition(), 200, UNCACHED, "text/plain; version=0.0.4")


@router.post("/api/tables", **_documented(NewTable, CreatedTable))
async def create_table(request: Request, context: Context) -> Response:
    """Options left out take their defaults, which give the game as written. A server may ask for its key."""
    context.require_right_to_open()
    body = await read_body(request, NewTable)
    # Opening the table checks them again, but the game has cached the slow part by then.
    with context.vetting():
        find_game(body.game).read_options(body.seats, body.options)
    return answer(CreatedTable(*await context.registry.open_table(body.game, body.seats, body.options)))


@router.post("/api/tables/{code}/join", **_documented(Joining, Joined))
async def join(code: str, request: Request, context: Context) -> Response:
    """Takes the lowest empty seat or, failing that, a bot's seat that no person has held."""
    context.count_as_stranger()
    room = await context.table(code)
    body, token = await read_body(request, Joining), new_token()
    await room.command(Actor, commands.Join(token, body.name), None)
    person = room.state.holder(key_of(token))
    if person is None or person.seat is None:
        raise Refusal("table_full", "The host gave your seat away at once.")
    return answer(Joined(person.seat, token))


@router.post("/api/tables/{code}/start", **_documented(None, Done))
async def start(code: str, context: Context) -> Response:
    """Needs the host's token. Bots take the empty seats and play begins."""
    return await _command(context, await context.table(code), commands.Start())


@router.get("/api/tables/{code}/state", **_documented(None, State))
async def state(code: str, context: Context) -> Response:
    """With a seat's token, what that seat may know. Otherwise the public view."""
    room = await context.table(code)
    table = room.state
    person = table.authenticate(context.key).person if context.key else None
    seat = person.seat if person else None
    if table.halt:
        raise Refusal("rules_failed", table.halt.reason)
    if table.play is None:
        return answer(
            State(table.status, None, [], [], None if seat is None else f"{seat}-lobby", None, None)
        )
    match = table.play.match
    with room.halting_on_failure():
        actions, prompt = ([], None) if seat is None else (match.legal_actions(seat), table.play.prompt(seat))
        return answer(
            State(table.status, match.view(seat), match.to_act, actions, prompt, match.result, match.layout)
        )


@router.post("/api/tables/{code}/actions", **_documented(Decision, Done))
async def act(code: str, request: Request, context: Context) -> Response:
    """Needs a seat's token. Answers once the move is stored. A repeated `id` gets its first answer."""
    room = await context.table(code)
    body = await read_body(request, Decision)
    return await _command(context, room, commands.Move(body.prompt, body.action), body.id)


@router.get("/api/tables/{code}/record", **_documented(None, dict[str, Any]))
async def record(code: str, context: Context, number: int | None = None) -> Response:
    """A finished game's record: the table's latest, or the one with that `number`, counting from 1."""
    table = (await context.table(code)).state
    found = table.finished_game(number)
    # A token is looked at only where one is needed, so that an old one does no harm.
    by_host = found.readers == "host" and context.key is not None and table.authenticate(context.key).hosts
    return record_file(table, number, by_host)
