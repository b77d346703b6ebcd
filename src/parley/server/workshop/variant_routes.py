"""Makes, lists, copies, plays, prints and deletes variants."""

import re
import secrets
import unicodedata
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from parley.content.drafts import Draft, draft_of
from parley.content.exporting import Form
from parley.engine.game import AnyGame
from parley.engine.registry import find_game
from parley.printing.printout import printout_for_most_seats
from parley.rooms.refusal import Refusal
from parley.rooms.text import limited_line
from parley.server.context import Context
from parley.server.http.bodies import answer, read_body
from parley.server.http.public_routes import CreatedTable
from parley.server.http.uploads import Verdict, files_of, in_turn, judge, read_upload
from parley.server.rooms.journal import Journal
from parley.server.workshop.drafts import MAX_DRAFT_BYTES, find_draft, save_version
from parley.server.workshop.variants import (
    ID_PATTERN,
    MAX_VARIANTS,
    ListedVariant,
    VariantId,
    VariantInfo,
    as_text,
    find_variant,
    find_version,
    listed_variants,
    variant_info,
)
from parley.store import variants as stored
from parley.store.store import now
from parley.tables.changes import changes_between

MAX_NAME = 60

router = APIRouter(prefix="/variants")


class Naming(Struct, frozen=True, kw_only=True):
    name: str
    id: Annotated[str, Meta(pattern=ID_PATTERN)] | None = None
    """A page picks the new variant's id, so that a request which is sent twice makes only one."""


class NewVariant(Naming, frozen=True, kw_only=True):
    game: str
    options: dict[str, Any] = {}


class Settings(Struct, frozen=True):
    name: str
    in_lobbies: bool


class NewTable(Struct, frozen=True):
    seats: int


class Uploaded(Struct, frozen=True):
    verdict: Verdict
    variant: str | None
    """The new variant's id."""
    namesake: ListedVariant | None = None
    """In a preview: the variant that has the files' name already, which they may be meant to update."""


async def _free_name(journal: Journal, typed: str, game: str, own_id: str) -> str:
    """A lobby shows only names, so no two of a game's variants have the same."""
    others = [each for each in await listed_variants(journal) if each.id != own_id]
    if len(others) >= MAX_VARIANTS:
        raise Refusal("too_large", f"The workshop holds its limit of {MAX_VARIANTS:,} variants. Delete some.")
    taken = {each.name.casefold() for each in others if each.game == game}
    name = wanted = limited_line(typed, "name", MAX_NAME)
    for number in range(2, len(taken) + 2):
        name = f"{wanted[: MAX_NAME - 5]} {number}" if name.casefold() in taken else name
    return name


async def _create(
    journal: Journal, naming: Naming, game: AnyGame, options: dict[str, Any], draft: Draft | None = None
) -> VariantInfo:
    variant_id = naming.id or secrets.token_hex(6)
    name = await _free_name(journal, naming.name, game.about.id, variant_id)
    changes = await in_turn(changes_between, game, {}, options)
    texts = as_text(options), as_text(changes), as_text(draft or await in_turn(draft_of, game, options))
    variant = stored.StoredVariant(variant_id, game.about.id, name, True, now(), 1)
    await journal.change(stored.create_variant, variant, *texts)
    return await variant_info(journal, variant_id)


@router.get("")
async def every_variant(context: Context) -> Response:
    return answer(await listed_variants(context.registry.journal))


@router.post("")
async def create(request: Request, context: Context) -> Response:
    body = await read_body(request, NewVariant, MAX_DRAFT_BYTES)
    game = find_game(body.game)
    await in_turn(game.read_options, game.about.usual_seats, body.options)
    return answer(await _create(context.registry.journal, body, game, body.options))


@router.post("/upload")
async def create_from_files(request: Request, context: Context, game: str | None = None) -> Response:
    upload = await read_upload(request)
    verdict, variant = await in_turn(judge, upload, game, {})
    if variant is None:
        return answer(Uploaded(verdict, None))
    if upload.preview:
        wanted = variant.game.about.id, (variant.name or "").casefold()
        listed = await listed_variants(context.registry.journal)
        namesake = next((each for each in listed if (each.game, each.name.casefold()) == wanted), None)
        return answer(Uploaded(verdict, None, namesake))
    naming = Naming(name=(variant.name or "Uploaded variant")[:MAX_NAME])
    return answer(
        Uploaded(verdict, (await _create(context.registry.journal, naming, variant.game, variant.options)).id)
    )


@router.get("/{variant}")
async def look_up(variant: VariantId, context: Context) -> Response:
    return answer(await variant_info(context.registry.journal, variant))


@router.post("/{variant}/copy")
async def copy(variant: VariantId, request: Request, context: Context) -> Response:
    """The copy has the draft, faults and all, and begins its own versions."""
    naming, journal = await read_body(request, Naming), context.registry.journal
    latest, (game, _, draft) = await save_version(journal, variant), await find_draft(journal, variant)
    return answer(await _create(journal, naming, game, latest.options, draft))


@router.post("/{variant}/settings")
async def change_settings(variant: VariantId, request: Request, context: Context) -> Response:
    body, journal = await read_body(request, Settings), context.registry.journal
    name = await _free_name(journal, body.name, (await find_variant(journal, variant)).game, variant)
    await journal.change(stored.describe_variant, variant, name, body.in_lobbies)
    return answer(await variant_info(journal, variant))


@router.post("/{variant}/delete")
async def delete(variant: VariantId, context: Context) -> Response:
    await context.registry.journal.change(stored.delete_variant, variant)
    return answer(None)


@router.get("/{variant}/files.{form}")
async def download(variant: VariantId, form: Form, context: Context, version: int | None = None) -> Response:
    found = await find_version(context.registry.journal, variant, version)
    letters = unicodedata.normalize("NFKD", found.mark.name).encode("ascii", "ignore").decode().lower()
    stem = "-".join([*(re.findall("[a-z0-9]+", letters) or [found.game.about.id]), f"v{found.mark.version}"])
    return await files_of(found.game, form, found.options, found.mark.name, stem)


@router.get("/{variant}/printout")
async def printout(variant: VariantId, context: Context, version: int | None = None) -> Response:
    found = await find_version(context.registry.journal, variant, version)
    seats = found.game.about.usual_seats
    return answer(await in_turn(printout_for_most_seats, found.game, seats, found.options, True, found.mark))


@router.post("/{variant}/tables")
async def open_table(variant: VariantId, request: Request, context: Context) -> Response:
    """Opens a playtest of the latest version."""
    seats = (await read_body(request, NewTable)).seats
    found = await save_version(context.registry.journal, variant)
    opened = await context.registry.open_table(found.game.about.id, seats, found.options, found.mark)
    return answer(CreatedTable(*opened))
