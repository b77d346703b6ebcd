"""Reads uploaded content, for a lobby or for the workshop, and says what it would change."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, TypeVarTuple

from fastapi import Request, Response
from msgspec import Struct

from parley.content.checking import Earlier, Variant, play_trial_games, read_files
from parley.content.exporting import Form, export, zipped
from parley.content.faults import FaultyContent
from parley.content.files import MAX_BYTES, File
from parley.engine.game import AnyGame
from parley.engine.validation import read_json, read_struct
from parley.server.http.bodies import UNCACHED, read_bytes
from parley.tables.changes import changes_between

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MAX_BODY_BYTES = MAX_BYTES * 3 // 2
"""The files come in Base64."""

_checking_thread = ThreadPoolExecutor(1, "content")


class Upload(Struct, frozen=True):
    files: list[File]
    preview: bool = False
    """A preview changes nothing. It is also when bots play their trial games."""
    resets: bool | None = None


class Verdict(Struct, frozen=True):
    faults: list[str] = []
    read: list[str] = []
    """The names of the files that were read."""
    unread: list[str] = []
    """A sentence for each of the others."""
    changes: list[str] = []
    spared: list[str] = []
    notes: list[str] = []
    """Each says which encoding was assumed for a file that is not Unicode."""
    cautions: list[str] = []


async def in_turn(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Content is checked one piece at a time, or it would crowd out the live tables."""
    return await asyncio.get_running_loop().run_in_executor(_checking_thread, work, *arguments)


async def read_upload(request: Request) -> Upload:
    body = await read_bytes(request, MAX_BODY_BYTES)
    return await in_turn(lambda: read_struct(read_json(body, "The body"), Upload, "The body"))


def judge(
    upload: Upload, game_id: str | None, present: dict[str, Any], seats: int | None = None
) -> tuple[Verdict, Variant | None]:
    """Lays the files over the present options. There is no variant if they have faults."""
    notes: list[str] = []
    try:
        variant = read_files(
            upload.files, game_id, None, notes.append, Earlier(present, seats, upload.resets)
        )
        if upload.preview:
            play_trial_games(variant, seats)
    except FaultyContent as error:
        return Verdict([str(fault) for fault in error.faults], notes=notes), None
    changes = changes_between(variant.game, present, variant.options)
    read = list(variant.files.values())
    return Verdict([], read, variant.warnings, changes, variant.spared, notes, variant.cautions), variant


async def files_of(game: AnyGame, form: Form, options: dict[str, Any], name: str, stem: str) -> Response:
    """Answers with a variant's files, as a zip to download."""
    packed = await in_turn(lambda: zipped(export(game, form, options, name)))
    headers = UNCACHED | {"Content-Disposition": f'attachment; filename="{stem}.zip"'}
    return Response(packed, 200, headers, "application/zip")
