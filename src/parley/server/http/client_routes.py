"""Routes for Parley's own pages. They ship together, so these may change in any release."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from msgspec import Raw, Struct, json

from parley.engine.game import About, AnyGame, edition_named
from parley.engine.options import OptionInfo
from parley.engine.record import MAX_RECORD_BYTES
from parley.engine.registry import broken_games, find_game, game_ids
from parley.engine.validation import read_json
from parley.lessons import staged_lesson
from parley.printing.rulebook import rulebook_html
from parley.rooms.refusal import Refusal
from parley.scene.art import art_of
from parley.server.addresses import Address
from parley.server.context import Context
from parley.server.http.bodies import BROKEN_LINK, answer, read_bytes
from parley.server.http.plain_lists import plain_lists
from parley.server.http.replays import ReplayPage, replay_page
from parley.server.rooms.summaries import summary_of
from parley.tables.history import PastGame
from parley.tables.rule_sets import rule_set

# Replays run one at a time, or they would crowd out the live tables.
_replaying = ThreadPoolExecutor(1, "replays")

# Someone may open an SVG as a page of its own, and even then it must run no script and fetch nothing.
_PICTURE_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "max-age=31536000, immutable",
}

router = APIRouter(prefix="/client", include_in_schema=False)


class EditionInfo(Struct, frozen=True):
    name: str
    blurb: str
    minutes: str
    has_lesson: bool


class GameInfo(Struct, frozen=True, omit_defaults=True):
    about: About
    options: tuple[OptionInfo, ...]
    bots: list[str]
    plain_lists: list[str]
    """For the generated table: the lists in a view that do not hold an entry for each seat."""
    other_editions: list[EditionInfo]
    has_lesson: bool
    cover: str = ""
    """The address of a plugin's own picture for its box."""


class Reachability(Struct, frozen=True):
    addresses: list[Address]
    public: bool


def _info(game: AnyGame, bots: list[str]) -> GameInfo:
    editions = [
        EditionInfo(name, edition.game.about.blurb, edition.game.about.minutes, bool(edition.game.lesson))
        for name, edition in game.other_editions.items()
    ]
    art = art_of(game)
    cover = art.called("cover") and f"/client/games/{game.about.id}/art/{art.called('cover')}?v={art.version}"
    return GameInfo(
        game.about, game.option_infos, bots, plain_lists(game), editions, bool(game.lesson), cover
    )


@router.get("/games")
async def games(context: Context) -> Response:
    found = map(find_game, game_ids())
    return answer([_info(game, context.registry.bots.names_for(game)) for game in found])


@router.get("/broken-games")
async def games_that_cannot_load() -> Response:
    return answer(list(broken_games().values()))


@router.get("/games/{game}/rulebook")
async def rulebook(game: str, edition: str | None = None) -> Response:
    found = find_game(game)
    chosen = {option.name: edition for option in found.option_infos if option.edition and edition}
    return answer(rulebook_html(found, chosen))


@router.get("/tables/{code}/rulebook")
async def table_rulebook(code: str, context: Context) -> Response:
    context.count_as_stranger()
    table = (await context.table(code)).state
    with context.vetting():
        return answer(rulebook_html(table.game, table.options))


@router.get("/games/{game}/art/{name}")
async def picture(game: str, name: str) -> Response:
    if (found := art_of(find_game(game)).pictures.get(name)) is None:
        raise Refusal("not_found", "This game has no such picture.")
    return Response(found.data, headers=_PICTURE_HEADERS, media_type=found.media_type)


@cache
def _lesson(edition: AnyGame) -> Raw:
    return Raw(json.encode(staged_lesson(edition)))


@router.get("/games/{game}/lesson")
async def lesson(game: str, context: Context, edition: str | None = None) -> Response:
    context.count_as_stranger()
    return answer(await asyncio.to_thread(_lesson, edition_named(find_game(game), edition)))


@router.get("/variant")
async def variant(game: str, seats: int, context: Context, options: str = "{}") -> Response:
    found, chosen = find_game(game), read_json(options, "options", BROKEN_LINK)
    with context.vetting():
        found.read_options(seats, chosen)
    return answer(rule_set(found, chosen or {}, seats))


@router.get("/addresses")
async def addresses(context: Context) -> Response:
    return answer(
        Reachability(
            await asyncio.to_thread(context.services.reach.addresses), bool(context.services.reach.public_url)
        )
    )


@router.get("/codes/{code}")
async def look_up(code: str, context: Context) -> Response:
    return answer(summary_of((await context.room(code)).state))


@router.get("/tables/{code}/history")
async def history(code: str, context: Context) -> Response:
    context.count_as_stranger()
    finished = (await context.table(code)).state.finished
    return answer([PastGame(each.game, each.edition, each.names, each.result) for each in finished])


async def _replayed(record: bytes, step: int) -> ReplayPage:
    return await asyncio.get_running_loop().run_in_executor(_replaying, replay_page, record, step)


@router.get("/tables/{code}/replay/{number}")
async def table_replay(
    code: str, number: int, context: Context, step: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """Shows only what a spectator saw, so it is allowed even where the record itself is withheld."""
    context.count_as_stranger()
    record = (await context.table(code)).state.finished_game(number).record
    return answer(await _replayed(record, step))


@router.post("/replay")
async def replay(request: Request, context: Context, step: Annotated[int, Query(ge=0)] = 0) -> Response:
    context.limits.uploads.spend(context.network)
    return answer(await _replayed(await read_bytes(request, MAX_RECORD_BYTES), step))
