"""Takes the lobby's upload of custom content. Routes under /client may change in any release."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from parley.content.checking import play_trial_games, read_files
from parley.content.differences import differences
from parley.content.faults import FaultyContent
from parley.content.files import MAX_BYTES, File
from parley.content.values import OPTIONS
from parley.engine.content.custom import CONTENT
from parley.engine.game import AnyGame
from parley.engine.validation import read_json, read_struct
from parley.rooms.refusal import Refusal
from parley.server.context import Context
from parley.server.http.bodies import answer, read_bytes
from parley.tables.commands import SetOptions

MAX_BODY_BYTES = MAX_BYTES * 3 // 2
"""The files come in Base64."""
UPLOAD_COST = 10
"""One upload of content counts as this many against the limit, since bots play trial games with it."""

# Uploads are checked one at a time, or they would crowd out the live tables.
_checking_thread = ThreadPoolExecutor(1, "content")

router = APIRouter(prefix="/client", include_in_schema=False)


class Upload(Struct, frozen=True):
    files: list[File]


class Verdict(Struct, frozen=True):
    faults: list[str]
    differences: list[str]
    notes: list[str]
    """Each says which encoding was assumed for a file that is not Unicode."""


def _check_upload(body: bytes, game: AnyGame, present: dict[str, Any]) -> tuple[Verdict, dict[str, Any]]:
    upload = read_struct(read_json(body, "The body"), Upload, "The body")
    notes: list[str] = []
    try:
        variant = read_files(upload.files, game.about.id, notify=notes.append)
        play_trial_games(variant)
    except FaultyContent as error:
        return Verdict([str(fault) for fault in error.faults], [], notes), {}
    # The table keeps its first player and its pieces' names. It keeps its other options too,
    # unless the upload has an options sheet.
    kept = {
        option.name: present[option.name]
        for option in game.option_infos
        if option.name in present
        and option.name != CONTENT
        and option.control != "numbers"
        and (OPTIONS not in variant.files or option.control in ("seat", "labels"))
    }
    return Verdict([], differences(variant), notes), kept | variant.options


@router.post("/tables/{code}/content")
async def upload_content(code: str, request: Request, context: Context) -> Response:
    room, key = await context.table(code), context.key
    if key is None or not room.state.authenticate(key).hosts:
        raise Refusal("forbidden", "Only the host can do that.")
    context.limits.uploads.spend(context.network, UPLOAD_COST)
    body = await read_bytes(request, MAX_BODY_BYTES)
    verdict, options = await asyncio.get_running_loop().run_in_executor(
        _checking_thread, _check_upload, body, room.state.game, room.state.options
    )
    if not verdict.faults:
        await room.command(lambda: room.state.authenticate(key), SetOptions(options), None)
    return answer(verdict)
