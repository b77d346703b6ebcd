"""Keeps a variant's draft as it is edited, and makes versions of it."""

import msgspec
from msgspec import Struct

from parley.content.drafts import Draft, DraftFault, Edits, completed, edited, read_draft
from parley.engine.game import AnyGame
from parley.engine.registry import find_game
from parley.rooms.refusal import Refusal
from parley.server.http.uploads import in_turn
from parley.server.rooms.journal import Journal
from parley.server.workshop.variants import GONE, MAX_VERSIONS, Version, as_text, find_variant, find_version
from parley.store import variants as stored
from parley.tables.changes import changes_between

MAX_DRAFT_BYTES = 1024 * 1024


class DraftState(Struct, frozen=True):
    draft: Draft
    faults: list[DraftFault]
    rule_lines: dict[str, list[str]]
    changes: list[str]
    """How it differs from the game as written. It is empty while there are faults."""


async def find_draft(journal: Journal, variant_id: str) -> tuple[AnyGame, int, Draft]:
    """Gives its game, and how often it has been edited, too."""
    game = find_game((await find_variant(journal, variant_id)).game)
    if (found := await journal.fetch(stored.get_draft, variant_id)) is None:
        raise Refusal("not_found", GONE)
    return game, found.edits, completed(game, msgspec.json.decode(found.draft))


async def edit_draft(journal: Journal, variant_id: str, edits: Edits) -> DraftState:
    """Stores the edits first, whatever their faults. If another tab's come between, it keeps both."""
    while True:
        game, count, before = await find_draft(journal, variant_id)
        if (draft := edited(before, edits)) == before:
            break
        if len((text := as_text(draft)).encode()) > MAX_DRAFT_BYTES:
            raise Refusal("too_large", f"A variant may hold up to {MAX_DRAFT_BYTES // 2**20} MB of text.")
        if await journal.change(stored.replace_draft, variant_id, count, text):
            break
    reading = await in_turn(read_draft, game, draft := completed(game, draft))
    return DraftState(draft, reading.faults, reading.rule_lines, reading.changes)


async def save_version(journal: Journal, variant_id: str) -> Version:
    """Returns the latest version, having made one of the draft if that differs and has no faults."""
    while True:
        latest = await find_version(journal, variant_id)
        game, _, draft = await find_draft(journal, variant_id)
        reading = await in_turn(read_draft, game, draft)
        if reading.faults or not (
            changes := await in_turn(changes_between, game, latest.options, reading.options)
        ):
            return latest
        if (number := latest.mark.version + 1) > MAX_VERSIONS:
            raise Refusal(
                "too_large", f"A variant may have {MAX_VERSIONS:,} versions. Carry on in a copy of it."
            )
        if await journal.change(
            stored.add_version, variant_id, number, as_text(reading.options), as_text(changes)
        ):
            return await find_version(journal, variant_id, number)
