"""Reads the workshop's variants from the store."""

from typing import Annotated, Any

import msgspec
from fastapi import Path
from msgspec import Struct

from parley.engine.game import AnyGame
from parley.engine.registry import find_game
from parley.rooms.refusal import Refusal
from parley.server.rooms.journal import Journal
from parley.store import variants as stored
from parley.tables.facts import VariantMark

ID_PATTERN = r"^[0-9a-f]{8,32}$"
MAX_VARIANTS = 1000
MAX_VERSIONS = 1000
GONE = "That variant is not on this server. It may have been deleted."

VariantId = Annotated[str, Path(pattern=ID_PATTERN)]


class Version(Struct, frozen=True):
    """One version of a variant. It never changes."""

    mark: VariantMark
    game: AnyGame
    options: dict[str, Any]
    """They are ready for `new_match`, and include any custom content."""


class VersionInfo(Struct, frozen=True):
    number: int
    saved_at: int
    changes: list[str]
    """How it differs from the version before, or for the first, from the game as written."""


class ListedVariant(Struct, frozen=True):
    id: str
    game: str
    name: str
    in_lobbies: bool
    changed_at: int
    version: int


class VariantInfo(Struct, frozen=True):
    id: str
    game: str
    name: str
    in_lobbies: bool
    version: int
    """The number of the latest version, which is the one that is tested, played and printed."""
    options: dict[str, Any]
    """The latest version's."""
    versions: list[VersionInfo]
    """The latest comes first."""


def as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


async def find_variant(journal: Journal, variant_id: str) -> stored.StoredVariant:
    if variant := await journal.fetch(stored.get_variant, variant_id):
        return variant
    raise Refusal("not_found", GONE)


async def listed_variants(journal: Journal) -> list[ListedVariant]:
    return [ListedVariant(*each) for each in await journal.fetch(stored.list_variants)]


async def find_version(journal: Journal, variant_id: str, number: int | None = None) -> Version:
    """Gives a version's game and options, and with no number the latest's, or raises Refusal."""
    variant = await find_variant(journal, variant_id)
    number = variant.version if number is None else number
    is_known = 1 <= number <= variant.version
    if not is_known or (options := await journal.fetch(stored.get_version, variant_id, number)) is None:
        raise Refusal("not_found", f"{variant.name} has no such version.")
    mark = VariantMark(variant.id, number, variant.name)
    return Version(mark, find_game(variant.game), msgspec.json.decode(options))


async def variant_info(journal: Journal, variant_id: str) -> VariantInfo:
    variant = await find_variant(journal, variant_id)
    latest = await find_version(journal, variant_id, variant.version)
    versions = [
        VersionInfo(each.number, each.saved_at, msgspec.json.decode(each.changes))
        for each in await journal.fetch(stored.list_versions, variant_id)
    ]
    about = variant.id, variant.game, variant.name, variant.in_lobbies
    return VariantInfo(*about, variant.version, latest.options, versions)
