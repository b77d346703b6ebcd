"""Gives the report on real play, and all the server's records in one file."""

import asyncio
import logging
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, cast

import fastapi
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse

from parley.rooms.refusal import Refusal
from parley.server.background import Failure, Work, in_background
from parley.server.context import Context
from parley.server.http.bodies import answer, attachment, attachment_headers
from parley.server.workshop.played.reporter import Reporter
from parley.server.workshop.played.shapes import ZIP_NAME
from parley.server.workshop.variants import ID_PATTERN, find_version

log = logging.getLogger(__name__)

PACK = Work("parley.server.workshop.played.worker:pack", "download", silence_seconds=3600)
CHUNK_BYTES = 64 * 1024
WAIT_SECONDS = 0.2

Id = Annotated[str, fastapi.Path(pattern=ID_PATTERN)]
Visit = Annotated[str, Query(pattern=ID_PATTERN)]

router = APIRouter()
_packing = asyncio.Lock()


def _reporter(request: Request) -> Reporter:
    return cast(Reporter, request.app.state.reporter)


async def _game_of(context: Context, variant: str) -> str:
    return (await find_version(context.registry.journal, variant)).game.about.id


@router.get("/variants/{variant}/played")
async def played(
    variant: Id, visit: Visit, request: Request, context: Context, group: str | None = None
) -> Response:
    return answer(_reporter(request).status(await _game_of(context, variant), variant, visit, group))


@router.get("/variants/{variant}/played/page")
async def played_page(variant: Id, visit: Visit, request: Request, context: Context) -> Response:
    game, reporter = await _game_of(context, variant), _reporter(request)
    # Another worker may have made the report that the page shows.
    while True:
        if reporter.status(game, variant, visit, None).summaries is not None:
            break
        await asyncio.sleep(WAIT_SECONDS)
    if not (page := reporter.page(game)):
        raise Refusal("not_found", "Nobody has finished a game of it on this server yet.")
    return attachment(page.encode(), f"{game}-real-play.html", "text/html")


@router.get("/records")
async def every_record(context: Context) -> Response:
    folder = tempfile.TemporaryDirectory(prefix="parley-records-")
    path = Path(folder.name, ZIP_NAME)

    def chunks() -> Iterator[bytes]:
        with folder, path.open("rb") as file:
            while chunk := file.read(CHUNK_BYTES):
                yield chunk

    try:
        async with _packing:
            count = await in_background(PACK, context.services.database, path)
        if isinstance(count, Failure):
            log.warning("The records could not be packed. %s", count.traceback or count.message)
            raise Refusal("rules_failed", "The records could not be packed. The server's log says why.")
        if not count:
            raise Refusal(
                "not_found",
                "There is no record to download yet. Classes and games that keep their secrets are left out.",
            )
    except BaseException:
        folder.cleanup()
        raise
    # Naming an encoding stops the server from compressing the zip again.
    headers = attachment_headers(ZIP_NAME) | {"Content-Encoding": "identity"}
    return StreamingResponse(chunks(), headers=headers, media_type="application/zip")
