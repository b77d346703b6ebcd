"""Edits a variant, and keeps its versions."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from parley.content.drafts import Draft, draft_of
from parley.content.forms import SheetForm, forms_of
from parley.engine.registry import find_game
from parley.server.context import Context
from parley.server.http.bodies import answer, read_body
from parley.server.http.uploads import Verdict, in_turn, judge, read_upload
from parley.server.workshop.drafts import MAX_DRAFT_BYTES, edit_draft, save_version
from parley.server.workshop.variants import VariantId, find_version, variant_info

router = APIRouter()


class Forms(Struct, frozen=True):
    sheets: list[SheetForm]
    usual: Draft
    """The game as written."""


class Editing(Struct, frozen=True):
    edits: dict[str, str | None]


class Overlay(Struct, frozen=True):
    """The page makes the edits itself, so that they can be undone."""

    verdict: Verdict
    parts: Draft
    """The whole of each part that the files held."""


@router.get("/games/{game}/forms")
async def forms(game: str) -> Response:
    found = find_game(game)
    return answer(await in_turn(lambda: Forms(forms_of(found), draft_of(found, {}))))


@router.post("/variants/{variant}/draft")
async def edit(variant: VariantId, request: Request, context: Context) -> Response:
    """With no edits, it only reads the draft."""
    body = await read_body(request, Editing, 2 * MAX_DRAFT_BYTES)
    return answer(await edit_draft(context.registry.journal, variant, body.edits))


@router.post("/variants/{variant}/versions")
async def save(variant: VariantId, context: Context) -> Response:
    await save_version(context.registry.journal, variant)
    return answer(await variant_info(context.registry.journal, variant))


@router.get("/variants/{variant}/versions/{number}")
async def version_as_draft(variant: VariantId, number: int, context: Context) -> Response:
    found = await find_version(context.registry.journal, variant, number)
    return answer(await in_turn(draft_of, found.game, found.options))


@router.post("/variants/{variant}/upload")
async def upload_over(variant: VariantId, request: Request, context: Context) -> Response:
    upload, latest = await read_upload(request), await save_version(context.registry.journal, variant)
    verdict, laid = await in_turn(judge, upload, latest.game.about.id, latest.options)
    if laid is None:
        return answer(Overlay(verdict, {}))
    # An option may change a sheet that was not uploaded.
    before, after = [await in_turn(draft_of, latest.game, each) for each in (latest.options, laid.options)]
    parts = {*laid.files, *(key.partition("/")[0] for key in after if before.get(key) != after[key])}
    return answer(
        Overlay(verdict, {key: text for key, text in after.items() if key.partition("/")[0] in parts})
    )
